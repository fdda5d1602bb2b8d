# glyph = glifo
# mark = marca
# page = página
# chart = mapa
# spot = punto
# patch = región
# ligature = ligadura
# flourish = floritura
# part = pieza
# shape = forma
# effect = efecto
# element = elemento
# path = ruta
# modifier = modificador
# filter = filtro
# trigger = activador
# casting = modo
# stage = etapa
# node = nodo
# wire = cable, conectar
# wand = varita
# cast = lanzar, lanzamiento
# seal = sello, sellar
# trial = prueba
# riddle = acertijo
# examination = examen
# layout = variante
# par = par
# ink = tinta
# challenge = reto, retar
# replay = repetición
# pack = paquete
# tower = torre
# seed = semilla
# edition = edición
# draft = borrador
# blueprint = plano
# proving glass = cristal
# dais = estrado
# library = biblioteca
# journal = diario
# margin = margen

## action

action-back = Atrás
action-carry = Llevar
action-cast = Lanzar
action-clip = Clip
action-command = Orden
action-forward = Adelante
action-journal = Diario
action-jump = Saltar
action-left = Izquierda
action-next-spell = Hechizo sig.
action-previous-spell = Hechizo ant.
action-restart = Reiniciar
action-right = Derecha
action-run = Correr
action-undo = Deshacer

## application

application-level-no-save = Este nivel no tiene nada guardado, así que empieza de nuevo.
application-tower-last-save = Tu torre está como la última vez que se guardó.

## bindings

bindings-button = Botón { $number }
bindings-held-letter-key = Junto con una letra, esa tecla es del sistema o del navegador.
bindings-one-fixed-job = Eso ya tiene una función fija.

## book

book-book-clasped-shut = Este libro está cerrado con broche y trae su propio hechizo. Tómalo y lanza.
book-not-learnt-glyph = No has aprendido ese glifo. Descubre más para ganártelo.
book-page-holds-only = En una página solo caben { $marks_per_glyph } marcas de { $name }. Arrastra o borra una.
book-point-page-draw = Apunta a la página para dibujar ahí.
book-riddle-only-first = Un acertijo solo tiene los tres primeros glifos.

## building

building-any = Libre
building-cannot-removed = no se puede quitar: { $error }
building-card-changed = Eso cambió el título o las reglas.
building-copied-code-which = Código copiado. Tu amigo lo pega con Ctrl+V en la pantalla de título o de pausa. También lo tienes en Niveles.
building-copied-link-send = Enlace copiado, para enviarlo a un amigo. También lo tienes en Niveles.
building-copy = Copiar
building-counts-nothing-since = No cuenta, porque { $why }.
building-credit = Basado en { $credits }
building-does-not-fit = ahí no cabe
building-done = Listo
building-drag-look-fly = Arrastra para mirar. Vuela con { $key }, sube con { $rise } y baja con { $sink }.
building-drag-look-fly-stick = Arrastra para mirar y vuela con el stick.
building-each-five-layouts = cada una de las cinco variantes necesita un cable hacia la Meta
building-examination = Examen
building-far-outside-room = «{ $name }» está muy lejos de la sala
building-fetching = Trayendo «{ $name }»...
building-give-title-first = Antes ponle un título. Tu victoria sigue contando.
building-gives-no-signal = «{ $giver }» no da señal
building-gives-no-signal-wire = «{ $giver }» no da señal. Conecta esa cosa a un sensor Rotura o Estado, y el sensor a «{ $taker }»
building-kept-but-cannot = Se conserva tal cual, pero no se puede leer: { $problem }
building-layout-not = «{ $name }» está en una variante que no existe
building-lower = Bajar
building-move = Mover
building-must-won-before = hay que ganarlo antes de compartirlo. Pulsa Jugar y gánalo
building-needs-mark = necesita { $wanted } de la marca { $id }, y tiene { $count }
building-needs-wire-into = «{ $name }» necesita un cable de entrada. Selecciona esa cosa y elige Conectar
building-no = No
building-no-book-found = no se halló ningún libro en el que los tres primeros glifos den esas piezas juntas. Elige otras en la ficha
building-no-draft-open = no hay ningún borrador abierto
building-no-fit =
    { $by_touch ->
        [true] «{ $name }» no cabe ahí. Toca un lugar libre.
       *[false] «{ $name }» no cabe ahí. Haz clic en un lugar libre.
    }
building-no-replay = no tiene repetición
building-no-wire = { $name }: sin cable
building-not-one-layout = «{ $giver }» y «{ $taker }» no están en la misma variante
building-not-yet-won = Aún sin ganar
building-nothing-wired-into = no hay nada conectado a la Meta. Pon un Gong, o conecta una placa o un sensor a la Meta
building-of-the = unidades de «{ $name }»
building-one-each-layout = Uno por variante
building-one-spell-cast = Un solo hechizo, lanzado hacia la Mira, debe cumplir la meta en las cinco variantes.
building-other-end =
    { $by_touch ->
        [true] Toca la cosa o la etiqueta del otro extremo del cable.
       *[false] Haz clic en la cosa o la etiqueta del otro extremo del cable.
    }
building-out-range = «{ $name }» tiene el ajuste «{ $setting }» fuera de rango
building-page-does-not = esa página no gana con un lanzamiento desde el Inicio hacia la Mira, como exige un acertijo compartido.
building-past-limit = eso suma { $count } { $what }, y un plano admite { $most }
building-play = Jugar
building-player-seeks-two = El jugador busca de dos a cuatro piezas en un libro. Lanzadas una vez hacia la Mira, deben cumplir la meta.
building-player-wires-spells = El jugador conecta hechizos y los lanza hasta cumplir la meta.
building-press-play-win = Pulsa Jugar y gana. Después podrás compartirlo.
building-proof-another-kind = su comprobación es para otro tipo de nivel
building-raise = Subir
building-remove = Quitarlo
building-remove-2 = Quitar
building-remove-draft-cannot =
    ¿Quitar el borrador { $title }?

    No se podrá recuperar.
building-riddle = Acertijo
building-riddle-names-two = un acertijo pide de dos a cuatro piezas. Elígelas en su ficha
building-right-stick-looks = Mira con el stick derecho. Vuela con { $key } y { $back }.
building-shapes-effects-lent = Formas y efectos que se prestan
building-shared = Compartido
building-takes-no-wire = «{ $taker }» no admite cables
building-things = Cosas: { $count }. { $state }. { $credit }
building-tip = Volcar
building-too-long-link = Es demasiado largo para un enlace. { $said } Tu amigo puede soltar ese archivo sobre el juego.
building-too-long-link-2 = es demasiado largo para un enlace, y { $why }
building-trial = Prueba
building-turn = Girar
building-turned-too-far = «{ $name }» se giró demasiado
building-two-four-parts = Piezas que buscar (de dos a cuatro)
building-unknown = esta versión no tiene { $what } { $id }. El plano quizá sea de una más nueva
building-untitled = Sin título
building-unwire = Desconectar
building-watches-props-not = «{ $taker }» vigila objetos, y «{ $giver }» no lo es
building-where-it-goes =
    { $by_touch ->
        [true] Toca donde va «{ $name }».
       *[false] Haz clic donde va «{ $name }».
    }
building-win-cannot-shared = Esa victoria no se puede compartir
building-wire = Conectar
building-wire-needs-two = un cable necesita dos cosas distintas
building-wire-too-many = a «{ $name }» le sobra un cable
building-wizard-starts-upright = un mago empieza de pie
building-won-can-share = Lo has ganado, así que puedes compartirlo.
building-won-ready-share = Ganado y listo para compartir
building-would-not-fit = así no cabría
building-yes = Sí

## calendar

calendar-today = Hoy

## canvas

canvas-amount-runs = la cantidad va de { $least } a { $most }
canvas-axis = por ejes
canvas-drag-pin-start =
    Arrastra desde el conector de Inicio y suelta, o elige una pieza a la izquierda.
    Un hechizo es una forma, seguida de los efectos que lleva.
canvas-drag-pin-start-let =
    Arrastra desde el conector de Inicio y suelta, o pulsa Añadir nodo.
    Un hechizo es una forma, seguida de los efectos que lleva.
canvas-drag-sideways-click = De { $least } a { $most } { $unit }. Arrastra de lado, o haz clic y escribe.
canvas-evenly = uniforme
canvas-height = alto
canvas-length = largo
canvas-locked-discover-casting = { $name }: pieza bloqueada. Descúbrela lanzándola con un libro.
canvas-no-level-chosen = Sin nivel elegido, lo construido dura hasta que Arcano lo deshace, y los demás efectos, unos segundos.
canvas-not-number = { $typed } no es un número
canvas-nothing-redo = no hay nada que rehacer
canvas-nothing-undo = no hay nada que deshacer
canvas-release-no-such = { $name }: esta versión no tiene esa pieza.
canvas-same-stage = misma etapa
canvas-saved-spell = hechizo guardado
canvas-saved-spell-cast = { $name }: un hechizo guardado, que se lanza como si sus nodos estuvieran aquí.
canvas-start = Inicio
canvas-start-spell-whatever = Inicio: el hechizo es todo lo que se conecte desde aquí.
canvas-starts = inicia
canvas-trial-does-not = Esta prueba no permite { $name }.
canvas-unknown-part = pieza desconocida
canvas-width = ancho

## casting

casting-trial-does-not = Esta prueba no permite { $name }.

## category

category-casting = modo
category-effect = efecto
category-element = elemento
category-filter = filtro
category-modifier = modificador
category-path = ruta
category-shape = forma
category-trigger = activador

## cause

cause-broken-potion = una poción rota
cause-burning = quemaduras
cause-burning-oil = aceite ardiendo
cause-elements = los elementos
cause-falling-off = una caída fuera del mundo
cause-fireball = una bola de fuego
cause-hard-knock = un buen golpe
cause-long-fall = una larga caída
cause-melting = derretimiento
cause-own-spell = tu propio hechizo
cause-poison = veneno
cause-shock = una descarga
cause-thorns = espinas
cause-trap = una trampa
cause-wet-lightning = un rayo en pleno remojo

## challenge

challenge-claims-but-replay = declara { $claimed }, pero su repetición da { $found }
challenge-hands-more-than = entrega más de un hechizo
challenge-level-not-trial = su nivel no es una prueba
challenge-replay-cannot-played = su repetición no se puede reproducir: { $detail }
challenge-replay-does-not = su repetición no gana. Quizá sea de otra versión del juego o del nivel
challenge-replay-over-kb = su repetición pasa de { $most } KB, el límite para un reto
challenge-replay-over-minutes = su repetición pasa de { $most } minutos, el límite para un reto
challenge-score-out-range = su puntuación está fuera de rango
challenge-step-holds-key = el paso { $number } tiene una tecla que el juego nunca graba
challenge-views-damaged = sus vistas están dañadas

## challenges

challenges-beat-my = Supera mi récord ({ $mark }) en { $title }: { $link }
challenges-challenge-refused = reto rechazado: { $problem }.
challenges-copied-challenge-beat = Copiado el reto de superar tu récord ({ $mark }). { $advice }
challenges-friend-can-paste = Tu amigo lo pega con Ctrl+V en la pantalla de título o de pausa.
challenges-letters-which-too = Tiene { $letters } letras, demasiadas para algunos chats.
challenges-level-not-installed = su nivel, { $title }, no está instalado
challenges-send-friend = Envíaselo a un amigo.

## clipboard

clipboard-browser-gave-no = el navegador no entregó ningún texto
clipboard-browser-would-not = El navegador no dejó copiar al juego. El texto se mostró en un cuadro, para copiarlo a mano.
clipboard-cannot-copy = No se puede copiar: { $reason }
clipboard-clipboard-holds-no = no hay texto en el portapapeles

## clips

clips-browser-asked-download = Se le pidió al navegador que lo descargue.
clips-clip-being-saved = Ya se está guardando un clip.
clips-clip-not-saved = El clip no se guardó: { $problem }
clips-graphics-card-did = la tarjeta gráfica no devolvió un fotograma.
clips-it-is = Está en { $path }
clips-nothing-been-recorded = Aún no se ha grabado nada.
clips-page = Una página
clips-recording-clips-off = La grabación de clips está desactivada. Se activa en Ajustes.
clips-saved-clip = Clip guardado. { $place }
clips-saving-clip = Guardando un clip...
clips-site-does-not = este sitio no deja que el juego descargue archivos.

## code

code-code-cut-short = el código está incompleto o mal escrito
code-code-newer-release = el código es de una versión más nueva

## commands

commands-page-copied-into = La página se copió en el libro en mano.

## context

context-riddle-answered-page = Un acertijo se responde con una página, así que el editor de hechizos está cerrado.

## contrast

contrast-became = { $old } pasó a ser { $new }
contrast-gained = Ganó { $word }
contrast-level = { $dial } de { $from } a { $to }
contrast-lost = Perdió { $word }
contrast-something-unknown = algo desconocido

## count

count-most-1-shape = Hasta 1 forma por lanzamiento
count-most-shapes-cast = Hasta { $shapes } formas por lanzamiento
count-most-shapes-cast-rest = Hasta { $most_shapes } formas por lanzamiento: el resto se esfumará
count-no-shapes = Sin formas
count-shapes-cast-one =
    { $shapes ->
        [one] { $shapes } forma
       *[other] { $shapes } formas
    } por lanzamiento con un blanco, más con varios, hasta { $most_shapes }

## crash

crash-crashed = Marginalia ha fallado. Tu torre está como la última vez que se guardó, hace un momento.
crash-details = Los detalles están en { $file }
crash-graphics = Marginalia necesita OpenGL 3.3 y aquí no lo consiguió. Actualizar el controlador gráfico puede ayudar. Un escritorio remoto o una máquina virtual quizá ni lo tengan.

## date

date-day = { $day } de { date-month } de { $year }
date-month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
date-riddle-of-day = El acertijo del { $day }
date-riddles-of-month = Acertijos de { date-month } de { $year }
date-today = { $day } de { date-month }. { $about }

## day

day-day-written-like = un día se escribe como 2027-01-31, y { $typed } no lo es

## dial

dial-direction = dirección
dial-duration = duración
dial-power = potencia
dial-range = alcance
dial-size = tamaño
dial-speed = velocidad

## dialogs

dialogs-already = { $path } ya existe
dialogs-exported = Se exportó a { $path }.
dialogs-exported-2 = Se exportó como { $name }.
dialogs-exported-look-downloads = Se exportó como { $name }. Mira en tus descargas.
dialogs-levels = Niveles
dialogs-no-file-chosen = no se eligió ningún archivo
dialogs-text = Texto
dialogs-towers = Torres

## direct

direct-spell-acts-book = Ese hechizo actúa sobre un libro. Antes toma uno.

## disk

disk-games-data-folder = la carpeta de datos del juego no está junto al programa ni aquí. Si venía en un zip, descomprímelo entero
disk-larger-than-limit = supera el límite de { $limit } MB
disk-not-saved-utf = no está guardado como UTF-8: { $error }

## editor

editor-add-node = Añadir nodo
editor-add-none = No añadir
editor-cannot-cast-until = No se puede lanzar hasta corregir esto
editor-cannot-cast-until-discover = No se puede lanzar hasta que descubras { $name }
editor-close = Cerrar
editor-copied-text-spells = Copiado como texto, con los hechizos a los que remite.
editor-copy-code = Copiar código
editor-copy-link = Copiar enlace
editor-delete = Eliminarlo
editor-delete-library = ¿Eliminar { $name } de la biblioteca?{ $users }
editor-deleted-library-undo = Eliminado de la biblioteca. Deshacer lo recupera.
editor-draft-error-wand = El borrador tiene un error, así que la varita conserva su último hechizo.
editor-draft-library = Tu borrador está en la biblioteca, como { $name }.
editor-draft-part-not = El borrador tiene una pieza que no has descubierto, así que la varita conserva su último hechizo.
editor-draft-part-trial = El borrador tiene una pieza que esta prueba no permite, así que la varita conserva su último hechizo.
editor-drag-pans-pinch = Arrastra para moverte, pellizca para acercar y pulsa Ver todo para ver el hechizo entero.
editor-drag-pin-wire = Arrastra desde un conector para unirlo. Toca las filas de un nodo para ajustarlas. Pellizca para acercar.
editor-equip-close = Equipar y cerrar
editor-error-now-wand = { $name } tiene ahora un error, así que la varita está vacía.
editor-example = Por ejemplo: { $spell }.
editor-full-speed = Normal
editor-glass-cannot-show = El cristal no puede mostrar una pieza bloqueada.
editor-glass-waits-until = El cristal espera a que se corrija el error.
editor-hide = Ocultar
editor-ink = { $shapes }. Tinta: { $ink }
editor-layout = Variante { $layout }
editor-library-another-spell = La biblioteca tiene otro hechizo llamado { $name }. ¿Reemplazarlo por este?{ $users }
editor-more = { $count } más
editor-no-longer-library = { $name } ya no está en la biblioteca, así que la varita está vacía.
editor-no-other-spell = No hay más hechizos guardados.
editor-nodes-out-view = Nodos fuera de vista: { $unseen }. { $to_see }
editor-none-allowed-trial = Esta prueba no permite ninguna de las que tienes.
editor-none-yet-cast = Aún nada. Lanza con un libro para descubrir piezas.
editor-nothing-know-matches = No coincide nada que conozcas.
editor-nothing-pasted = no se pegó nada: { $reason }
editor-opened-library-had = Abierto. La biblioteca ya lo tenía todo.
editor-pasted-saved-library = Pegado y guardado en la biblioteca.
editor-pasted-spells-into =
    { $added ->
        [one] Se pegó { $added } hechizo en la biblioteca.
       *[other] Se pegaron { $added } hechizos en la biblioteca.
    }
editor-pasted-spells-library = Hechizos pegados: { $added } de { $pasted }. La biblioteca ya tenía { $known }.
editor-pause = Pausa
editor-play = Seguir
editor-renamed-references-keys = Renombrado, también en referencias, teclas y varita.
editor-replace = Reemplazarlo
editor-right-drag-pans = El botón derecho desplaza, la rueda acerca, Espacio añade un nodo, Supr quita, Ctrl+D duplica.
editor-right-drag-pans-wheel = El botón derecho desplaza, la rueda acerca y Ver todo muestra el hechizo entero.
editor-saved = Guardado.
editor-saved-spell-cast = Un hechizo guardado, que se lanza como si sus nodos estuvieran aquí.
editor-show = Mostrar
editor-slow = Lento
editor-spell-cast-here = Tu hechizo se lanza aquí mientras lo conectas. Señala una pieza para ver un ejemplo.
editor-tap-node-remove = antes toca el nodo que quieras quitar
editor-trial-does-not = Esta prueba no permite { $name }
editor-untitled = Sin título
editor-users-broken =
    { $count ->
        [one] { $names } lo usa, y no se puede lanzar sin él.
       *[other] { $names } lo usan, y no se pueden lanzar sin él.
    }
editor-users-replaced =
    { $count ->
        [one] { $names } lo usa, y lanzaría este en su lugar.
       *[other] { $names } lo usan, y lanzarían este en su lugar.
    }

## endings

endings-back-checkpoint-after = De vuelta al punto de control. Causa: { $cause }.
endings-deaths-along-way = Muertes por el camino: { $deaths }
endings-died = Causa de tu muerte: { $cause }
endings-discovered-parts-magic = Has descubierto { $parts_found } de las { $count } piezas de la magia.
endings-undo-last-cast = Deshacer lanzamiento

## events

events-cannot-opened = No se puede abrir { $title }: { $cause }
events-level-leads-not = El nivel al que lleva no está instalado.
events-level-were-no = El nivel en el que estabas ya no está instalado.

## examination

examination-failed-layouts =
    { $count ->
        [one] Variante { $layouts }: { $reason }
       *[other] Variantes { $layouts }: { $reason }
    }
examination-faster = Acelerar
examination-hand = Entregar
examination-last-time = { $layout } La última vez: { $result }
examination-layout = Variante { $layout } de { $layouts }.
examination-layouts = Variantes
examination-skip = Omitir
examination-slower = Frenar

## excuse

excuse-nothing-that-the-heeds-came-near-it = a «#» no se le acercó nada que tenga en cuenta
excuse-the-ended-before-the-command-make-it-sticky-or-still = «#» acabó antes de la orden; ponle Pegajoso o Quieto
excuse-the-never-bounced = «#» nunca rebotó

## figures

figures-draw-calls-live = Llamadas de dibujo { $draw_calls }   Formas activas { $live_shapes }
figures-frame-ms-tick = Fotograma { $frame_milliseconds } ms   Tic { $tick_milliseconds } ms  {" "}

## file

file-a-blueprint = un plano
file-a-built-level = un nivel construido
file-a-challenge = un reto
file-a-list-of-packs = una lista de paquetes
file-a-pack-s-manifest = el manifiesto de un paquete
file-a-page = una página
file-a-saved-tower = una torre guardada
file-a-settings-file = un archivo de ajustes
file-a-spell = un hechizo
file-a-spell-file = un archivo de hechizos

## fizzle

fizzle-already-where-aim = Ya estás donde estás. Apunta a otra parte.
fizzle-cast-is-spent = Un lanzamiento no da para tanto. El resto se esfuma.
fizzle-fixed-place-no = Eso está fijo en su sitio: ningún hechizo puede moverlo, cambiarle el tamaño ni copiarlo.
fizzle-glue-does-not = El pegamento no se adhiere a los magos. Es por la túnica.
fizzle-hinge-needs-thing = Una bisagra necesita una cosa que toque otra, o una pared.
fizzle-made-already-another = Eso ya está hecho de eso. Otra potencia da otro material.
fizzle-no-free-spot = No hay cerca un lugar libre donde aparecer.
fizzle-no-room-another = No hay sitio para otra copia.
fizzle-no-room-grow = Eso no tiene sitio para crecer.
fizzle-no-room-slab = Ahí no hay sitio para una losa.
fizzle-no-room-stand = Ahí no hay sitio para estar de pie.
fizzle-no-room-two = No hay espacio para cambiar de lugar con eso.
fizzle-no-spring-long = No hay resorte tan largo.
fizzle-not-moved-lately = Eso lleva un rato sin moverse, así que no hay nada que rebobinar.
fizzle-nothing-mend-mending = Ahí no hay nada que reparar. Reparar es para objetos y para lo que acaba de romperse.
fizzle-one-enough-wizard = Con uno como tú basta. Un mago no se puede copiar.
fizzle-too-attached-being = Le tienes demasiado apego a ser de carne y hueso.
fizzle-too-many-joints = La torre solo admite 200 uniones de pegamento, bisagras y resortes.
fizzle-wizard-cannot-part = Un mago no puede formar parte de una máquina.

## full

full-stop = { $text }.

## glyph

glyph-coil = Espiral
glyph-crown = Corona
glyph-ember = Brasa
glyph-eye = Ojo
glyph-gale = Ráfaga
glyph-key = Llave
glyph-moon = Luna
glyph-root = Raíz
glyph-thorn = Espina
glyph-tide = Marea

## guide

guide-above = , más arriba
guide-add-different-glyph = Añade un glifo distinto. Cada tipo le da una pieza más al hechizo.
guide-aim-something-cast = Apunta a algo y lanza: { $key }.
guide-aim-something-press = Apunta a algo y pulsa { $key }.
guide-below = , más abajo
guide-book-holds-spell = El libro guarda un hechizo. Míralo y pulsa { $take } para tomarlo.
guide-book-left-hand = El libro ya no está en tu mano. Pulsa { $take } para llamarlo.
guide-can-read-chart = Ya sabes leer un mapa. Gira hacia la etiqueta Espejo y entra en él: detrás te espera un acertijo.
guide-cast-see-what = Lánzalo, a ver qué hace: { $key }.
guide-chart-now-press = Eso ya está en tu mapa. Pulsa { $open } para verlo.
guide-left-stick = el stick izquierdo
guide-m-away = a { $metres } m{ $floor }
guide-marks-add-up = Las marcas se suman. Elige { $glyph } para ver su mapa y dibuja una sobre { $name }.
guide-page-both-parts = Esta página tiene las dos piezas. { $seal }
guide-parts-found-yours = Las piezas que has hallado son tuyas. Pulsa { $key } para conectarlas.
guide-pick-glyph-point = Elige un glifo con { $key }, apunta a la página y pulsa { $cast }.
guide-point-page-press = Apunta a la página y pulsa { $glyph_keys } para dibujar un glifo.
guide-press-move-mark = Pulsa { $open } y mueve una marca: otra página es otro hechizo.
guide-press-open-book = Pulsa { $open } para abrir el libro en mano.
guide-press-seal = Pulsa { $key } para sellarla.
guide-seals-lock-door = Unos sellos cierran la puerta. Mira uno para ver su pista, o pulsa { $journal } para ver la lista.
guide-spot-chart-now = Ese punto ya está en tu mapa. Arrastra la marca lejos, a un punto en blanco.
guide-tap-page-draw = Toca la página para dibujar un glifo.
guide-try-spell-then = Prueba tu hechizo. Luego entra en el espejo: detrás te espera una prueba.
guide-walk-book-left = Camina hasta el libro con el pulgar izquierdo, míralo con el derecho y pulsa { $open }.
guide-walk-book-look = Camina hasta el libro con { $walk }, míralo y pulsa { $open }.
guide-where-mark-stands = El lugar de una marca decide lo que da. { $seal }
guide-where-marks-stand = El lugar de las marcas decide el hechizo. Pulsa { $open } para sellar la página.

## hud

hud-book = Tu libro está { $place }.
hud-book-hand = El libro en mano
hud-call-book = Llamar al libro
hud-carry = Llevar
hud-cast = Lanzar
hud-cast-find-out = Lánzalo y lo sabrás.
hud-cast-find-out-marks = Lánzalo y lo sabrás. Las marcas que se tocan forman una ligadura y pierden sus propias piezas.
hud-chart = Mapa de { $glyph }
hud-close-seal = Cerrar y sellar
hud-discovered = Descubiertas: { $found } de { $count }
hud-drag-mark = Arrastrar marca
hud-draw-drag-mark = Dibujar o arrastrar marca
hud-drop-throw = Soltar o arrojar
hud-effect-seconds = { $name }  { $seconds } s
hud-erase = Borrar
hud-every-glyph-yours = Tienes todos los glifos
hud-find-spellbook-take = Busca un libro de hechizos y tómalo.
hud-goes = por el camino
hud-hold-carry = Mantén para llevar
hud-hold-cast = Mantén para lanzar
hud-hold-charge = Mantén para cargar
hud-journal = Diario
hud-left =
    { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
hud-let-go-drop = Suelta para dejar o arrojar
hud-look-around = Mirar
hud-mirror = Espejo
hud-more = Y { $more } más
hud-more-new-glyph = { $count } más para un glifo nuevo
hud-no-spell-hand = Sin hechizo en mano
hud-nothing-yet-point = Aún nada. Apunta a la página y dibuja un glifo.
hud-open = Abrir
hud-page-empty-open = Su página está vacía. Ábrelo y dibuja.
hud-page-will-cast = Esta página lanzará
hud-pages-far = Tus páginas hasta ahora
hud-pick-glyph = Elegir glifo
hud-put-down = Dejar
hud-seal = Sello
hud-seals-new-glyph = Sellos para un glifo nuevo: { $count }
hud-set-off = Detonar
hud-spell-editor = Editor de hechizos
hud-spellbook = Libro
hud-start-stop = Iniciar o parar
hud-stroke-changed-nothing = Ese trazo no cambió nada.
hud-take-up = Tomar
hud-undiscovered = Sin descubrir
hud-where-ends = donde acaba
hud-where-hits = donde golpea
hud-where-kills = donde mata
hud-wire-one-spell = Conecta uno en el editor de hechizos.

## journal

journal-all-pages = Todas
journal-chart = Mapa
journal-chart-spots = Mapa de { $name }: { $charted } de { $count } puntos
journal-close = Cerrar
journal-discovered-point-part = Descubiertas: { $parts_found } de { $count }. Señala una pieza o un sello para saber más, y elige una pieza para dibujarla.
journal-draw-held-book = Dibujar { $name } en el libro en mano
journal-glyph-drawn-more = {" "}Un glifo dibujado más de una vez puede traer una floritura.
journal-margins = Márgenes ({ $count })
journal-mark-charts-spot = Al lanzar una marca, su punto queda en el mapa. Las marcas separadas conservan su significado. Las que se tocan, no.
journal-marks-stand-apart = Las marcas separadas conservan su significado. Donde dos glifos se tocan, forman una ligadura:
journal-not-discovered-yet = Sin descubrir: { $count }.{ $hint }
journal-note = Nota { $number }
journal-nothing-far = Nada, por ahora.
journal-one-somewhere-under =
    Bajo el borrón se esconde una marca de { $name }.

    Con ella, la página lanza: { $casts }.
journal-page-number = Página { $number }.
journal-page-one-mark = Al lanzar una página de una sola marca, su punto queda en el mapa. En esta torre, varias marcas se leen juntas.
journal-pages = Páginas
journal-some-need-glyph = {" "}Algunas necesitan su propio glifo: { $names }.
journal-some-of-all = { $count } de { $all }
journal-something-yet-find = algo que aún no has hallado
journal-starred-only = Solo favoritas
journal-times =
    { $times ->
        [one] { $cause } ({ $times } vez)
       *[other] { $cause } ({ $times } veces)
    }

## key

key-backspace = Retroceso
key-click = Clic
key-enter = Enter
key-escape = Escape
key-left-button = Botón izq.
key-middle-button = Botón central
key-pad-down = Pad abajo
key-pad-left = Pad izq.
key-pad-right = Pad der.
key-pad-up = Pad arriba
key-right-button = Botón der.
key-shift = Shift
key-space = Espacio
key-tab = Tab
key-view = Vista

## language

language-decimal-mark = ,
language-name = Español
language-unreadable = { $file } no se puede leer entero: { $problem }

## leashes

leashes-tether-snapped-something = La correa se ha roto. Algo se cruzó en su camino.

## level

level-bell-pull = Cordón de campana
level-daily = Es el mismo para todos. Cada pieza buscada está en el mapa de un glifo distinto.
level-lever = Palanca
level-mirror = Espejo
level-no-task = Averigua qué se pide.
level-pull = Accionar
level-read = Leer
level-scrap = Un trozo de margen
level-tidy-the-tower = Ordenar la torre

## levels

levels-by = De { $author }
levels-fewest-casts = Menos lanzamientos
levels-fewest-shapes = Menos formas
levels-finished = Terminado
levels-go = Seguir
levels-least-ink = Menos tinta
levels-not-proved = Sin comprobar
levels-not-yet-proved = Aún sin comprobar
levels-not-yet-solved = Aún sin resolver. Páginas: { $count }
levels-not-yet-visited = Aún sin visitar
levels-pack-kept-but = Este paquete se conserva tal cual, pero no se puede leer: { $problem }
levels-play = Jugar
levels-proved = Comprobado
levels-seals-broken = { $state }. Sellos rotos: { $broken } de { $all }
levels-seals-broken-2 = { $state }. Sellos rotos: { $broken }
levels-seconds = Segundos
levels-solved-pages-fewest = Resuelto. Páginas: { $pages }. Mínimo de marcas: { $marks }
levels-version = De { $title }, versión { $version }
levels-visited = Visitado
levels-won-pars-met = Ganado. { $bests }Pares logrados: { $met }

## library

library-after-trigger-acts = tras un activador, actúa como «En ti al instante»
library-amount-one-number = su cantidad es un solo número; solo Tamaño admite tres
library-amount-range =
    { $is_whole ->
        [true] la cantidad debe ser un entero de { $least } a { $most }, no { $found }
       *[false] la cantidad debe ir de { $least } a { $most }, no ser { $found }
    }
library-amount-too-large = su cantidad es demasiado grande para ser un número
library-another-spell-already = ya hay otro hechizo con ese nombre
library-canvas-holds-most = en el lienzo caben { $most } nodos como mucho
library-counts-triggers-events = cuenta los eventos de un activador, así que no hace nada en la primera etapa
library-did-mean = ; ¿querías decir { $near }?
library-does-nothing-without = no hace nada sin { $name }; añade esa pieza
library-draft-cannot-put = no se puede apartar el borrador: { $detail }
library-earlier-spell-same = un hechizo anterior tiene el mismo nombre
library-holds-no-spell = no contiene ningún hechizo
library-lasts-never-fires = { $shape } dura { $life } s, así que nunca se activa; acorta el intervalo o añade Duración
library-level-other-than-3 = un nivel de { $dial } distinto de 3
library-library-holds-most = en una biblioteca caben { $most_spells } hechizos como mucho
library-means-nothing = no significa nada para { $subject }
library-means-nothing-which = no significa nada para { $subject }, que no puede moverse
library-means-nothing-which-no = no significa nada para { $subject }, a la que ninguna cosa detiene
library-means-nothing-which-stays = no significa nada para { $subject }, que no se mueve; dale una ruta
library-name-most-letters = un nombre tiene { $longest_name } letras como mucho
library-never-fires-which = nunca se activa con { $subject }, que no permanece en el mundo
library-no-nodes-does = no tiene nodos, así que no hace nada
library-no-spell-named = no hay ningún hechizo llamado { $name }{ $near }
library-no-such-part = esa pieza no existe; un hechizo guardado se escribe con "ref"
library-no-such-part-2 = esa pieza no existe{ $near }
library-node-either-part = un nodo lleva "part" o bien "ref"
library-nothing-follows-starts = no le sigue nada, así que no inicia nada
library-nothing-pasted = no se pegó nada: { $detail }
library-only-first-stage = solo la primera etapa se lanza con la varita, así que aquí no hace nada
library-only-shapes-effects = solo las formas y los efectos admiten "levels"
library-only-trigger-takes = solo un activador admite "then"
library-open-saved-spell = antes abre un hechizo guardado
library-reference-takes-no = una referencia no admite cantidad, niveles ni "then"; pon modificadores tras ella
library-references-form-cycle = las referencias forman un ciclo, { $detail }; quita una
library-references-form-cycle-remove = las referencias forman un ciclo, { $name } -> { $name }; quita esta
library-save-spell-first = antes guarda el hechizo
library-spell = hechizo { $detail }: { $second }
library-spell-2 = hechizo { $spell }:{" "}
library-spell-error = ese hechizo tiene un error: { $detail }
library-spell-most-nodes = un hechizo tiene { $most } nodos como mucho, contando los de sus referencias
library-spell-needs-name = un hechizo necesita un nombre
library-spell-node = hechizo { $spell }, nodo { $number } ({ $label }):{" "}
library-spell-node-2 = hechizo { $spell }, nodo { $number }:{" "}
library-spells-limit = tiene { $detail } hechizos, y el límite es { $most_spells }
library-stage-already-remove = esta etapa ya tiene «{ $first }» como { $kind }; quita una de las dos piezas o pon un activador entre ellas
library-stage-no-effect = esta etapa no tiene ningún efecto que darte; añade uno
library-stage-no-shape = una etapa sin forma
library-takes-no-amount =
    { $is_shape ->
        [true] no admite cantidad; ponle "levels" o añade un nodo Tamaño
       *[false] no admite cantidad
    }
library-the-shape = la forma «{ $name }»
library-triggers-nest =
    { $with_references ->
        [true] los activadores se anidan hasta { $most } niveles, contando los de las referencias
       *[false] los activadores se anidan hasta { $most } niveles
    }
library-type-new-name = antes escribe el nombre nuevo
library-wire-runs-output = un cable va de una salida a una entrada
library-wire-would-make = ese cable crearía un bucle; para repetir, usa «A intervalos» o «Continuo»

## limit

limit-casts = lanzamientos
limit-loose-props = objetos sueltos
limit-parts = piezas
limit-replays = repeticiones
limit-things = cosas
limit-things-in-one-heap = cosas en un montón
limit-wires = cables

## links

links-code-missing-cut = su código falta o está incompleto
links-copied-code =
    { $what ->
        [page] Copiado el código de esta página, para pegarlo en el juego.
       *[spell] Copiado el código de este hechizo, para pegarlo en el juego.
    }
links-copied-link =
    { $what ->
        [page] Copiado el enlace a esta página. También se puede pegar en el juego.
       *[spell] Copiado el enlace a este hechizo. También se puede pegar en el juego.
    }

## list

list-and = { $most } y { $last }
list-of-sentences = .{" "}
list-separator = ,{" "}

## measure

measure-casts = Lanzam.
measure-ink = Tinta
measure-seconds = Segundos
measure-shapes = Formas

## mode

mode-apprentice = Aprendiz
mode-archmage = Archimago

## name

name-and-text = { $name }: { $text }

## pack

pack-error-cut-short-damaged = está incompleto o dañado. Descárgalo otra vez
pack-error-damaged = está dañado: { $detail }
pack-error-empty = está vacío
pack-error-file-cannot-unpacked = su archivo { $path } no se puede descomprimir: { $detail }
pack-error-file-missing = le falta el archivo { $detail }
pack-error-holds-shader-which = { $detail } contiene un shader, y un paquete no puede llevarlos
pack-error-images-million-pixels = sus imágenes suman { $count } millones de píxeles, y el límite es { $most }
pack-error-instance-file-no = { $detail } tiene una instancia de un archivo que no es un prefab
pack-error-kind-file-pack = { $detail } es un tipo de archivo que un paquete no puede llevar
pack-error-larger-than-mb = pasa de { $most } MB, el límite para un paquete
pack-error-level-not-scene = el nivel { $detail } no es una escena
pack-error-lies-within-more = { $path } está dentro de más de { $most } prefabs
pack-error-manifest-no-proper = el manifiesto no tiene un id válido para { $detail }
pack-error-more-than-files = tiene más de { $most_files } archivos, el límite para un paquete
pack-error-more-than-nodes = { $path } tiene más de { $most } nodos
pack-error-not-pack-but = no es un paquete, sino algún otro archivo
pack-error-prefab-contains-itself = el prefab { $detail } se contiene a sí mismo
pack-error-same-id-another = { $detail } tiene el mismo id que otro archivo
pack-error-shader-which-pack = { $detail } es un shader, y un paquete no puede llevarlos
pack-error-two-files-named = tiene dos archivos llamados { $name }
pack-error-unpacks-mb-limit = descomprimido ocupa { $size } MB, y el límite para un paquete es { $most } MB
pack-error-uses-asset-missing = { $detail } usa un recurso que no está en el paquete ni en el juego, con el id { $second }
pack-error-zip-but-not = es un zip, pero no un paquete: no tiene { $manifest }

## packs

packs-also-version-pack = También tienes la versión { $version } de un paquete con ese nombre
packs-can-play-until = puedes jugar a { $title } hasta que salgas, pero no se pudo guardar: { $error }
packs-cannot-removed = no se puede quitar: { $error }
packs-file-been-renamed = su archivo ha cambiado de nombre
packs-installed = Se instaló { $title }.
packs-no-file-chosen = no se eligió ningún archivo
packs-nothing-installed = no se instaló nada de { $name }: { $reason }.
packs-now-version-progress = { $title } pasa a la versión { $version }. Tu progreso se conserva.
packs-pack-removed = Se quitó el paquete.
packs-put-one-place = { $doubt } ¿Poner este en su lugar?
packs-remove = Quitarlo
packs-remove-all-levels =
    ¿Quitar { $title } y todos sus niveles?

    Tu progreso en ellos se conserva, por si vuelves a instalar el paquete.
packs-remove-scores-kept =
    ¿Quitar { $title }?

    Tus puntuaciones se conservan, por si vuelves a abrir su enlace.
packs-removed-pack-name = Ya quitaste un paquete con ese nombre
packs-replace = Reemplazarlo
packs-update = Es actualización
packs-version-version = Tienes la versión { $old } de { $title }, y esta es la { $version }.
packs-version-which-may =
    Esta es la versión { $version } de { $title }. { $other }, que quizá sea de otra persona.

    ¿Es este una actualización de aquel? Si lo es, hereda su lugar y su progreso. Si no, quedan como dos paquetes.

## pause

pause-back-building = Volver a construir
pause-build-trial = Construir prueba
pause-carry = Llevar
pause-cast = Lanzar
pause-choose-saved-spell = Elegir un hechizo guardado
pause-copy = Copiar
pause-copy-link = Copiar enlace
pause-draw-glyph-open = Dibujar un glifo en la página abierta
pause-journal = Diario
pause-jump = Saltar
pause-open-close-book = Abrir o cerrar un libro
pause-restart-riddle = Reiniciar el acertijo
pause-restart-trial = Reiniciar la prueba
pause-run = Correr
pause-save-last-8 = Guardar los últimos 8 segundos
pause-set-off-waiting = Detonar hechizos en espera
pause-spell-editor = Editor de hechizos
pause-take-up-put = Tomar o dejar un libro
pause-tidy-level = Ordenar este nivel
pause-tidy-tower = Ordenar la torre
pause-towers-seed = La semilla de esta torre es { $full_seed }
pause-undo-last-cast = Deshacer lanzamiento
pause-walk = Caminar

## player

player-leave-helm = Soltar el timón
player-take-helm = Tomar el timón

## proof

proof-broke-nothing = «{ $noun }» no rompió nada
proof-did-not-fire = no llegó a activarse { $every } veces
proof-ended-before-timer = «{ $noun }» acabó antes de su intervalo
proof-glass-began-again = el cristal se reinició antes de que acabara «{ $noun }»
proof-glass-began-again-before = el cristal se reinició antes de que acabara este retardo
proof-hit-nothing = «{ $noun }» no golpeó nada
proof-hit-only-walls = «{ $noun }» solo golpeó paredes
proof-met-nothing-passes = «{ $noun }» no encontró nada que pase sus filtros
proof-never-bounced = «{ $noun }» nunca rebotó
proof-no-room-another = no había sitio para otra forma
proof-no-thing-where = no había ninguna cosa donde empezó su etapa
proof-stage = etapa

## proving

proving-wizard-died = Causa de la muerte de ese mago: { $cause }.

## puzzle

puzzle-finished = Terminado
puzzle-finished-2 = Has terminado { $title }.
puzzle-glass-cold-hard = El espejo está frío y duro. Algo de aquí tiene que abrirlo.
puzzle-leads-level-not = Lleva a un nivel que no está instalado.
puzzle-one-more-seal = Otro sello se estremece, pero quiere un lanzamiento para él solo.
puzzle-out-order = Orden incorrecto
puzzle-seal-another-floor = Un sello de otro piso se estremece, pero tiene que verte trabajar.
puzzle-somewhere-below-something = Allá abajo, algo se pone a barrer.
puzzle-starts-again-first = { $slip }. Se vuelve a empezar por el primero.
puzzle-too-slow = Demasiado lento
puzzle-too-soon = Demasiado pronto
puzzle-undo-tidy-try = { $objection } Deshaz u ordena, y vuelve a intentarlo.
puzzle-walk = Entra, y estarás en { $title }.
puzzle-will-not-go = No vuelve atrás.

## quality

quality-high = Alta
quality-low = Baja
quality-medium = Media

## receiving

receiving-authors-win-been = Se ha reproducido la victoria de su autor, así que se puede ganar.
receiving-level-refused = nivel rechazado: { $problem }.
receiving-not-proved = Sin comprobar
receiving-proved = Comprobado
receiving-win-came-does = La victoria que traía no se cumple aquí. Aun así, puedes intentarlo.

## refresh

refresh-built-level-not = Un nivel construido no se guardó: { $trouble }.
refresh-not-saved-export = No se guardó: { $trouble }. Para conservar la torre, expórtala desde la pantalla de pausa.
refresh-opening-level = Abriendo el nivel...

## requests

requests-journal = Del diario
requests-read-them-afresh = Leerlas de nuevo

## riddle

riddle-all-found = Todas halladas.
riddle-all-found-if = Todas halladas. Si falla, borra las otras marcas, o pulsa { $restart } y apunta de nuevo.
riddle-all-found-more = Todas halladas. Más marcas de un glifo refuerzan su pieza.
riddle-cast-page = Lanza la página: { $cast }.
riddle-marks =
    { $count ->
        [one] { $count } marca
       *[other] { $count } marcas
    }
riddle-pages =
    { $count ->
        [one] { $count } página
       *[other] { $count } páginas
    }
riddle-press-call-book = Pulsa { $take } para llamar al libro.
riddle-press-draw-mark = Pulsa { $open } y dibuja una marca donde sea.
riddle-press-move-mark = Pulsa { $open } y mueve o dibuja una marca. Caliente es cerca de una pieza buscada. Frío es lejos, o glifo equivocado.
riddle-result = Acertijo de Marginalia del { $day }: { $score }
riddle-wanted = Se busca
riddle-wanted-page = Se busca, en la página { $number }

## running

running-nothing-undo = No hay nada que deshacer.

## runtime

runtime-air-holds-only = En el aire solo caben { $most_live_shapes } formas. El resto se esfuma.
runtime-too-many-stages = Hay demasiadas etapas en espera. El resto se esfuma.

## saves

saves-browser-clearing-site = este navegador. Si borras los datos del sitio se pierden, así que exporta las que aprecies
saves-effects-volume = Volumen de efectos
saves-field-view = Campo de visión
saves-fullscreen = Pant. completa
saves-game-speed = Ritmo del juego
saves-interface-scale = Escala de interfaz
saves-invert-up-down = Invertir eje vertical
saves-lower-when-slow = Bajarla si va lento
saves-marginalia-home-not = MARGINALIA_HOME no es la ruta de una carpeta: { $error }
saves-master-volume = Volumen general
saves-memory-until-game = la memoria, hasta que se cierre el juego
saves-missing = no aparece
saves-music-volume = Volumen de música
saves-no-user-folder = no tienes carpeta de usuario; indica una en MARGINALIA_HOME
saves-off = No
saves-on = Sí
saves-out-of-range = «{ $name }» vale { $value }, pero debe estar entre { $least } y { $most }
saves-packs-cannot-kept = no se pueden guardar paquetes en { $name }
saves-quality = Calidad
saves-record-clips = Grabar para clips
saves-reduced-flashes = Menos destellos
saves-reduced-motion = Menos movimiento
saves-sensitivity = Sensibilidad
saves-toggle-carry = Llevar sin mantener
saves-toggle-held-spells = Hechizos sin mantener
saves-toggle-run = Correr sin mantener
saves-usual = Normal
saves-vsync = Vsync
saves-writing-cut-off = la escritura se interrumpió

## score

score-casts =
    { $count ->
        [one] { $count } lanzamiento
       *[other] { $count } lanzamientos
    }
score-ink = { $count } de tinta
score-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
score-shapes =
    { $count ->
        [one] { $count } forma
       *[other] { $count } formas
    }

## seed

seed-no-edition-release = no existe la edición { $edition }; esta versión tiene de la 1 a la { $newest_edition }
seed-seed-whole-number = una semilla es un número entero de hasta 19 cifras, no { $typed }

## settings

settings-also = También: { $rival }
settings-begin-wake-up = Empezar o despertar
settings-draw = Dibujar { $name }
settings-everything-came = Todo está como venía.
settings-left-no-change = { $problem }. El archivo se deja tal cual, y no se guardará ningún cambio hasta que restablezcas los ajustes.
settings-open-close-use = Abrir, cerrar o usar
settings-press-one = Pulsa algo
settings-put-every-setting = ¿Dejar todos los ajustes, teclas y botones como venían?
settings-reset-all = Restablecer
settings-reset-lasts-only = lo restablecido solo dura hasta que salgas: { $error }
settings-settings-last-only = los ajustes solo duran hasta que salgas: { $error }
settings-skip-ask-hints = Omitir o pedir pistas
settings-spell = Hechizo { $number }
settings-spell-editor = Editor de hechizos
settings-take-up-book = Tomar un libro
settings-try-build-draft = Probar o construir borrador
settings-unreadable = No se pueden leer los ajustes

## sharing

sharing-book-clasped-shut = este libro está cerrado con broche y trae su propio hechizo.
sharing-book-hand-page = El libro en mano tiene una página que no has lanzado, así que no hay copia en el diario. ¿Escribir encima?
sharing-copied-new-tower = Copiada. Una torre nueva con esta semilla lee las páginas como la tuya.
sharing-devices-clock-not = según el reloj de este dispositivo, el { $day } aún no ha empezado en UTC.
sharing-hold-no-book = no tienes libro en mano. Cierra el diario, mira uno y pulsa { $take }.
sharing-no-page-found = no se halló ninguna página que lance eso aquí con los glifos que conoces.
sharing-no-riddle-opened = no se abrió ningún acertijo: { $problem }
sharing-nothing-pasted-leave = no se pegó nada: antes sal del acertijo.
sharing-page = De una página
sharing-page-casts-nothing = esa página no lanza nada
sharing-riddles-chart-does = eso aún no está en el mapa de este acertijo.
sharing-seed-box-choose = La semilla está en su cuadro. Elige Aprendiz o Archimago para fundar una torre con ella.
sharing-spell-came-link = El enlace traía un hechizo. Se abrirá cuando entres en una torre.
sharing-what-page-casts = Esto es lo que lanza esa página en la torre donde se dibujó.
sharing-write-over = Escribir encima

## sitting

sitting-died = Causa de tu muerte: { $cause }.
sitting-spell-ended-task = El hechizo acabó sin cumplir la tarea.
sitting-task-not-done = La tarea no se hizo en { $seconds } segundos.
sitting-wand-did-not = La varita no lo lanzó.
sitting-won = Victoria en { $seconds } s.

## tab

tab-casting = Modos
tab-effect = Efectos
tab-element = Elementos
tab-filter = Filtros
tab-modifier = Modificadores
tab-path = Rutas
tab-shape = Formas
tab-spell = Hechizos
tab-trigger = Activadores

## thumbs

thumbs-cast = Lanzar
thumbs-hint = Pista
thumbs-open = Abrir
thumbs-put-down = Dejar
thumbs-set-off = Detonar
thumbs-take = Tomar

## title

title-far = { $pages } por ahora
title-five-minutes-book = Cinco minutos con un libro
title-release = Versión { $version }
title-save-cannot-read = Su partida no se puede leer. Mira qué se puede hacer
title-seed-edition-harder = Esa semilla es de la edición { $edition }, más difícil de aprender.
title-solved = Resuelto en { $pages }
title-use-edition = Usar edición { $newest_edition }

## toasts

toasts-back-tower = Has vuelto a la torre
toasts-beat-friends = Supera a tu amigo: { $mark }
toasts-challenge-refused = Reto rechazado
toasts-discovered = Has descubierto: { $names }
toasts-go-try-door = Ve a probar la puerta.
toasts-holds-part-no = {" "}Tiene una pieza que ningún otro glifo puede lanzar.
toasts-holds-parts-no = {" "}Tiene piezas que ningún otro glifo puede lanzar.
toasts-journal-says-what = El diario dice qué hace cada pieza.
toasts-ligature = Una ligadura: { $one } y { $other }
toasts-new-glyph = Un glifo nuevo: { $name }
toasts-pick-open-page = Elígelo en una página abierta para dibujarlo.
toasts-press-over-open = Pulsa { $key } sobre una página abierta para dibujarlo.
toasts-progress-kept = { $problem } Tu progreso allí se conserva.
toasts-seal-broken = Sello roto: { $title }
toasts-seals-broken = Sellos rotos: { $broken } de { $all }. { $next }
toasts-something-opened-nearby = Algo se ha abierto cerca.
toasts-something-wrong = Algo va mal
toasts-their-replay-been = Su repetición se ha comprobado, y logra esa puntuación.
toasts-way-shut = El paso está cerrado
toasts-wherever-they-touch = Se toquen donde se toquen, dan { $name }.

## tower

tower-list-back-tower = Ha vuelto, como torre { $slot }.
tower-list-can-brought-back = Se puede recuperar hasta que elimines otra o haga falta su espacio.
tower-list-cannot-brought-back = no se puede recuperar: { $error }
tower-list-cannot-deleted = no se puede eliminar: { $error }
tower-list-days-ago =
    { $count ->
        [one] hace { $count } día
       *[other] hace { $count } días
    }
tower-list-delete = Eliminarla
tower-list-delete-tower-only =
    ¿Eliminar esta torre?

    { $title }{ $summary }

    Solo se puede recuperar la última torre que elimines.
tower-list-hours-ago =
    { $count ->
        [one] hace { $count } hora
       *[other] hace { $count } horas
    }
tower-list-just-now = hace un momento
tower-list-minutes-ago =
    { $count ->
        [one] hace { $count } minuto
       *[other] hace { $count } minutos
    }
tower-list-nickname =
    La { $building ->
       *[0] Atalaya
        [1] Torreta
        [2] Fortaleza
        [3] Locura
        [4] Espadaña
        [5] Garita
        [6] Pajarera
        [7] Cúspide
        [8] Chimenea
        [9] Aguja
        [10] Percha
    } { $kind ->
       *[0] Torcida
        [1] Ventosa
        [2] Silbante
        [3] Musgosa
        [4] Inclinada
        [5] Entintada
        [6] Insomne
        [7] Chamuscada
        [8] Húmeda
        [9] Zumbona
        [10] Polvorienta
        [11] Estrellada
        [12] Chirriante
    }
tower-list-no-room-keep = No había espacio para guardarla y poder recuperarla.
tower-list-nothing-exported = no se exportó nada: { $problem }
tower-list-played = jugada { $time }
tower-list-tower = Torre { $slot }
tower-list-tower-deleted = Torre eliminada. { $outlook }
tower-list-unsaved-tower = Una torre sin guardar
tower-list-where = { $tower }, donde estás

## towers

towers-another-window-changed = Otra ventana ha cambiado la partida de esta torre. Esa se conserva, y tú sigues en una copia, la torre { $slot }.
towers-leave = Dejarla
towers-level-no-save = Este nivel no tiene estas piezas: { $missing }. La partida las conserva. Las páginas se lanzan sin ellas, y los hechizos conectados las esperan.
towers-nothing-imported = no se importó nada: { $problem }
towers-now-two-towers = Ahora son dos torres
towers-pages-cast-what = Tus páginas lanzan lo mismo que antes. Cuando quieras el cambio, elige { $button } en la pantalla de pausa.
towers-play = Jugar
towers-play-last-good = Jugar la última copia buena
towers-save-kept-but = Su partida se conserva tal cual, pero no se puede leer: { $problem }
towers-seed-discoveries-seals = { $mode }, semilla { $seed }. Hallazgos: { $found }, sellos: { $seals }, hechizos: { $count }
towers-some-parts-missing = Faltan algunas piezas
towers-tower-cannot-opened = no se puede abrir la torre { $slot }: { $problem }
towers-tower-could-not =
    No se pudo guardar la torre en la que estás. ¿Dejarla y perder lo que has hecho desde la última vez que se guardó?

    Para conservarla, quédate y expórtala.
towers-towers-kept = Las torres se guardan en { $place }.

## trial

trial-again = Otra vez
trial-attempt-spoilt = Este intento se echó a perder.
trial-back-building = Volver a construir
trial-back-tower = Volver a la torre
trial-barred = Vetadas
trial-best-scores-no = Tus mejores puntuaciones. No hace falta lograr todos los pares en un intento.
trial-build = Construir
trial-checking-can-won = Comprobando que se puede ganar. La victoria de su autor se reproduce sin que la veas.
trial-checking-friends-score = Comprobando la puntuación de tu amigo. Su repetición se reproduce sin que la veas.
trial-clip = Clip
trial-each-different-page = Cada página distinta cuenta, hasta resolver el acertijo por primera vez.
trial-friends-mark =
    { $standing ->
        [beaten] Has superado a tu amigo ({ $mark }).
        [matched] Has igualado a tu amigo ({ $mark }).
       *[open] Supera a tu amigo: { $mark }.
    }
trial-hint = Pista
trial-ink-casts = Tinta { $ink }     Lanzam. { $casts }     { $seconds } s
trial-lent = Prestadas
trial-marks = Marcas
trial-no-casts-left = No quedan lanzamientos.
trial-on-to = Ir a { $title }
trial-pages = Páginas
trial-pages-2 = Páginas { $pages }
trial-press-wire-spell = Pulsa { $key } y conecta un hechizo para esta prueba.
trial-replay-fly-about = Una repetición. Vuela por donde quieras.
trial-replay-no-longer = Esta repetición ya no gana. El juego o el nivel han cambiado, y tu puntuación se mantiene.
trial-restart = Reiniciar
trial-shapes-effects = Formas y efectos
trial-solved-further-pages = Resuelto. Las demás páginas salen gratis.
trial-stop = Parar
trial-watch-failed =
    Ver { $number }
    Fallida
trial-watch-won =
    Ver { $number }
    Ganada
trial-won = Victoria.
trial-won-better-than = Victoria, y mejor que antes.
trial-won-draft = Victoria. Vuelve a construir y podrás compartir el nivel.
trial-won-no-one = Victoria. No hace falta lograr todos los pares en un intento.
trial-won-no-replay = Victoria, sin repetición: el intento fue demasiado largo para guardarlo, o venía de una partida guardada.

## trials

trials-challenge-cannot-shown = no se puede mostrar el reto: { $problem }.
trials-copied-paste-into = Copiado, para pegarlo en un chat. No revela nada.
trials-kept-beside-level = Se guardó junto al nivel, como { $files }.
trials-replay-cannot-played = esa repetición no se puede reproducir: { $problem }. Tu puntuación se mantiene.
trials-write-over = Sobrescribir
trials-write-over-2 = ¿Sobrescribir { $taken }?

## typing

typing-amount = Una cantidad de { $least } a { $most }
typing-search = Buscar
typing-seed-link-code = Una semilla, un enlace o un código
typing-signs-words = El texto del letrero
typing-spells-name = El nombre del hechizo
typing-words-card = Texto de la ficha

## unit

unit-a-second = por segundo
unit-copies = copias
unit-damage = de daño
unit-events = eventos
unit-health = de salud
unit-kg = kg
unit-m = m
unit-m-s = m/s
unit-m-s-each-s = m/s cada s
unit-of-5 = de 5
unit-rad-s = rad/s
unit-s = s
unit-shapes = formas
unit-share = del total
unit-the-gap = × el hueco
unit-things = cosas

## unknown

unknown-room = la sala
unknown-setting = el ajuste
unknown-thing = la cosa

## upgrade

upgrade-accept-new-parts = Aceptar piezas nuevas ({ $count })
upgrade-edition-each-mark = En la edición { $newest_edition }, cada marca conserva su significado, así que lo que aprendes se suma.
upgrade-every-page-read =
    { $gain }

    Todas las páginas se leen de nuevo, en tus libros y en tu diario, así que tu mapa empieza de cero. Conservas tus hallazgos, glifos, sellos y hechizos conectados. Esto no se puede deshacer.
upgrade-move-edition = Pasar a la edición { $newest_edition }
upgrade-new-parts-need = Las piezas nuevas necesitan sitio en los mapas de los glifos.
upgrade-release-books-can = Esta versión tiene libros que se pueden aprender
upgrade-release-new-parts = Esta versión tiene piezas nuevas

## versioned

versioned-begins-comment-which = empieza con un comentario, y JSON no los admite
versioned-cannot-brought-format = no se puede pasar del formato { $from } al { $to }: { $cause }
versioned-chats-backticks-round = viene entre las comillas invertidas de un chat; quítalas
versioned-cut-short-line = se corta en la línea { $line }. Una parte no se copió o no se guardó
versioned-empty = no contiene nada
versioned-format-newer-release = tiene el formato { $found }, de una versión más nueva; esta lee el formato { $format }
versioned-larger-than-mb = pasa de { $megabytes } MB, el límite para { $what }
versioned-not = no es { $what }: { $detail }
versioned-not-but-some = no es { $what }, sino algún otro texto
versioned-not-lacks-format = no es { $what }: le falta "format": { $format }

## warmth

warmth-cold = frío
warmth-found = hallada
warmth-hot = caliente
warmth-warm = tibio

## wizard

wizard-cannot-lift-what = No puedes levantar lo que estás pisando.
wizard-error-open-spell = { $name } tiene un error. Ábrelo en el editor de hechizos.
wizard-magic-holds-where = La magia lo sujeta donde está. Arcano lo soltaría.
wizard-no-spell-key = No hay hechizo en la tecla { $key }. Puedes ponerle uno en el editor de hechizos.
wizard-page-empty-open = La página está vacía. Abre el libro y dibuja un glifo.
wizard-part-not-discovered = { $name } tiene una pieza que aún no has descubierto.
wizard-riddle-answered-page = Un acertijo se responde con una página. Toma su libro.
wizard-spell-empty-wire = Ese hechizo está vacío. Conecta algo a su Inicio.
wizard-spell-part-not = Ese hechizo tiene una pieza que aún no has descubierto.
wizard-trial-allows-no = Esta prueba no permite más lanzamientos. Reinicia ({ $restart }) o deshaz ({ $undo }).
wizard-trial-only-magic = En esta prueba, solo la magia puede mover cosas.
wizard-wand-needs-spell = La varita necesita un hechizo. Conecta uno o toma un libro.

## workbench

workbench-draft = { $stem } (borrador)

## wrong

wrong-files-file-damaged = ese archivo está dañado.
wrong-files-file-settings = eso es un archivo de ajustes.
wrong-files-not = eso no es { $what }.
wrong-files-page-paste-text = eso es una página. Pega su texto en el diario.
wrong-files-replay = eso es una repetición.
wrong-files-saved-tower-import = eso es una torre guardada. Impórtala en Tus torres, en la pantalla de título.
wrong-files-spell-file-paste = eso es un archivo de hechizos. Pega su texto en el editor de hechizos.
