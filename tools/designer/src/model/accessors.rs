//! Reads a glTF's numbers, whatever their type. The `gltf` crate's readers know nothing of quantized meshes.

use gltf::accessor::{sparse::IndexType, Accessor, DataType};
use gltf::buffer::View;

/// The document's views and accessors have been checked to lie within these.
#[derive(Clone, Copy)]
pub struct Buffers<'a>(pub &'a [Vec<u8>]);

impl<'a> Buffers<'a> {
    pub fn bytes(self, view: &View) -> &'a [u8] {
        let all = self.0.get(view.buffer().index()).and_then(|buffer| buffer.get(view.offset()..));
        all.and_then(|rest| rest.get(..view.length())).unwrap_or_default()
    }

    fn read(self, view: &View, offset: usize, [count, width]: [usize; 2], kind: DataType) -> Vec<f64> {
        let (bytes, size) = (self.bytes(view).get(offset..).unwrap_or_default(), kind.size());
        let rows = bytes.chunks(view.stride().unwrap_or(size * width)).take(count);
        let number = |own: &[u8]| match kind {
            DataType::I8 => (own[0] as i8).into(),
            DataType::U8 => own[0].into(),
            DataType::I16 => bytemuck::pod_read_unaligned::<i16>(own).into(),
            DataType::U16 => bytemuck::pod_read_unaligned::<u16>(own).into(),
            DataType::U32 => bytemuck::pod_read_unaligned::<u32>(own).into(),
            DataType::F32 => bytemuck::pod_read_unaligned::<f32>(own).into(),
        };
        rows.flat_map(|row| row.chunks_exact(size).take(width).map(number)).collect()
    }

    /// Row after row.
    pub fn numbers(self, data: &Accessor) -> Vec<f64> {
        let (kind, width) = (data.data_type(), data.dimensions().multiplicity());
        let mut all =
            data.view().map(|view| self.read(&view, data.offset(), [data.count(), width], kind)).unwrap_or_default();
        all.resize(data.count() * width, 0.0);
        if let Some(sparse) = data.sparse() {
            let (places, values) = (sparse.indices(), sparse.values());
            let place_kind = match places.index_type() {
                IndexType::U8 => DataType::U8,
                IndexType::U16 => DataType::U16,
                IndexType::U32 => DataType::U32,
            };
            let places = self.read(&places.view(), places.offset(), [sparse.count(), 1], place_kind);
            let values = self.read(&values.view(), values.offset(), [sparse.count(), width], kind);
            for (place, row) in places.into_iter().zip(values.chunks_exact(width)) {
                all.chunks_exact_mut(width).nth(place as usize).into_iter().for_each(|own| own.copy_from_slice(row));
            }
        }
        let full = match kind {
            _ if !data.normalized() => return all,
            DataType::I8 => i8::MAX.into(),
            DataType::U8 => u8::MAX.into(),
            DataType::I16 => i16::MAX.into(),
            DataType::U16 => u16::MAX.into(),
            DataType::U32 | DataType::F32 => 1.0_f64,
        };
        all.into_iter().map(|number| (number / full).max(-1.0)).collect()
    }

    /// With no accessor there are none. A row that is too short is filled up with ones, as a colour's alpha is.
    pub fn rows<const WIDTH: usize>(self, data: Option<Accessor>) -> Vec<[f32; WIDTH]> {
        let Some(data) = data else { return Vec::new() };
        let row = |own: &[f64]| std::array::from_fn(|column| own.get(column).map_or(1.0, |&number| number as f32));
        self.numbers(&data).chunks(data.dimensions().multiplicity()).map(row).collect()
    }
}
