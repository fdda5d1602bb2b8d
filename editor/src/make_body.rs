//! Wraps a model in a body, or gives a body another collider, as one step that can be undone.

use designer::bodies::{name_of, transform_of, Fit, Outline, Role};
use fyrox::scene::{
    collider::Collider,
    graph::{Graph, SubGraph},
    rigidbody::{RigidBody, RigidBodyType},
    transform::Transform,
};
use fyroxed_base::command::{CommandContext, CommandTrait};
use fyroxed_base::scene::commands::GameSceneContext;
use marginalia::{nodes::pose, prelude::*};

/// Make prop, Make wall and Make door.
#[derive(Debug)]
pub struct MakeBody {
    model: Handle<Node>,
    role: Role,
    /// Along the model's own axes.
    outline: Outline,
    /// Where the model was.
    home: (Handle<Node>, Transform),
    body: Handle<Node>,
    /// The body, while the step is undone.
    undone: Option<SubGraph>,
}

fn lineage(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = &Node> {
    std::iter::successors(graph.try_get_node(node).ok(), |node| graph.try_get_node(node.parent()).ok())
}

fn is_body(node: &Node) -> bool {
    node.cast::<RigidBody>().is_some()
}

impl MakeBody {
    pub fn new(graph: &Graph, root: Handle<Node>, model: Handle<Node>, role: Role) -> Result<Self, String> {
        let refusal = |reason: &str| format!("{:?} {reason}.", graph[model].name());
        if lineage(graph, model).any(is_body) || graph.traverse_iter(model).any(|(_, node)| is_body(node)) {
            return Err(refusal("already has a body"));
        }
        if model == root || (graph[model].resource().is_some() && !graph[model].is_resource_instance_root()) {
            return Err(refusal("cannot be moved; select the top node of the model"));
        }
        Ok(Self {
            model,
            role,
            outline: Outline::of(graph, model, pose(graph, model).to_homogeneous())
                .map_err(|reason| refusal(&reason))?,
            home: (graph[model].parent(), graph[model].local_transform().clone()),
            body: Handle::NONE,
            undone: None,
        })
    }

    pub fn apply(&mut self, graph: &mut Graph) {
        self.body = match self.undone.take() {
            Some(body) => graph.put_sub_graph_back(body),
            None => self.build_body(graph),
        };
        graph.link_nodes(self.body, self.home.0);
        graph.link_nodes(self.model, self.body);
        graph[self.model].local_transform_mut().set_position(Vec3::zeros()).set_rotation(Rotation::identity());
    }

    pub fn undo(&mut self, graph: &mut Graph) {
        graph.link_nodes(self.model, self.home.0);
        graph[self.model].set_local_transform(self.home.1.clone());
        self.undone = Some(graph.take_reserve_sub_graph(self.body));
    }

    fn build_body(&self, graph: &mut Graph) -> Handle<Node> {
        let mut body = self.outline.body(self.role, &name_of(graph[self.model].name()));
        body.local_transform_mut().set_position(**self.home.1.position()).set_rotation(**self.home.1.rotation());
        let (body, collider) = (graph.add_node(body), self.outline.collider(self.role.usual_fit(), graph));
        graph.link_nodes(collider, body);
        body
    }

    fn take_leftovers(&mut self) -> Vec<SubGraph> {
        self.undone.take().into_iter().collect()
    }
}

/// Puts one collider that fits in the place of a body's own.
#[derive(Debug)]
pub struct Refit {
    body: Handle<Node>,
    fit: Fit,
    outline: Outline,
    /// The colliders that the body does not have at present, once the step has been done.
    others: Option<Vec<SubGraph>>,
}

fn colliders(graph: &Graph, body: Handle<Node>) -> Vec<Handle<Node>> {
    graph[body].children().iter().copied().filter(|&child| graph[child].cast::<Collider>().is_some()).collect()
}

impl Refit {
    /// `node` is the body, or anything in it.
    pub fn new(graph: &Graph, node: Handle<Node>, fit: Fit) -> Result<Self, String> {
        let refusal = |reason: &str| format!("{:?} {reason}.", graph[node].name());
        let body = lineage(graph, node).find_map(|above| above.cast::<RigidBody>());
        let body = body.ok_or_else(|| refusal("has no body; use Make prop, Make wall or Make door"))?;
        if fit == Fit::Mesh && body.body_type() == RigidBodyType::Dynamic {
            return Err(refusal("is loose, and a mesh collider is for walls and doors; choose Hull"));
        }
        if colliders(graph, body.handle()).iter().any(|&collider| graph[collider].resource().is_some()) {
            return Err(refusal("has its collider from a prefab; open that, and choose it there"));
        }
        let outline =
            Outline::of(graph, body.handle(), transform_of(graph, body.handle())).map_err(|reason| refusal(&reason))?;
        Ok(Self { body: body.handle(), fit, outline, others: None })
    }

    /// Swaps the old colliders and the new.
    pub fn apply(&mut self, graph: &mut Graph) {
        let taken =
            colliders(graph, self.body).into_iter().map(|collider| graph.take_reserve_sub_graph(collider)).collect();
        let given = match self.others.replace(taken) {
            Some(others) => others.into_iter().map(|other| graph.put_sub_graph_back(other)).collect(),
            None => vec![self.outline.collider(self.fit, graph)],
        };
        given.into_iter().for_each(|collider| graph.link_nodes(collider, self.body));
    }

    fn undo(&mut self, graph: &mut Graph) {
        self.apply(graph);
    }

    pub fn take_leftovers(&mut self) -> Vec<SubGraph> {
        self.others.take().unwrap_or_default()
    }
}

macro_rules! commands {
    ($($command:ty: $name:literal),*) => {$(
        impl CommandTrait for $command {
            fn name(&mut self, _: &dyn CommandContext) -> String {
                $name.into()
            }

            fn execute(&mut self, context: &mut dyn CommandContext) {
                self.apply(&mut context.get_mut::<GameSceneContext>().scene.graph);
            }

            fn revert(&mut self, context: &mut dyn CommandContext) {
                self.undo(&mut context.get_mut::<GameSceneContext>().scene.graph);
            }

            fn finalize(&mut self, context: &mut dyn CommandContext) {
                let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
                self.take_leftovers().into_iter().for_each(|nodes| graph.forget_sub_graph(nodes));
            }
        }
    )*};
}

commands!(MakeBody: "Make Body", Refit: "Fit Collider");
