# glyph = glifo
# mark = marca
# page = página
# chart = mapa
# spot = ponto
# ligature = ligadura
# flourish = floreio
# part = peça
# shape = forma
# effect = efeito
# element = elemento
# path = trajeto
# modifier = modificador
# filter = filtro
# trigger = gatilho
# casting = modo
# stage = etapa
# node = nó
# wire = fio (ligar
#  montar um feitiço)
# wand = varinha
# cast = lance (lançar)
# seal = selo (selar)
# trial = prova
# riddle = enigma
# examination = exame
# layout = cenário
# par = meta
# ink = tinta
# challenge = desafio
# replay = replay
# pack = pacote
# tower = torre
# seed = semente
# edition = edição
# draft = rascunho
# blueprint = planta
# proving glass = visor
# dais = estrado
# library = biblioteca
# journal = diário
# margin = margem

## action

action-back = Para trás
action-carry = Levar
action-cast = Lançar
action-clip = Clipe
action-command = Comando
action-forward = Para frente
action-journal = Diário
action-jump = Pular
action-left = Esquerda
action-next-spell = Próx. feitiço
action-previous-spell = Feitiço anterior
action-restart = Reiniciar
action-right = Direita
action-run = Correr
action-undo = Desfazer

## application

application-level-no-save = Esta fase não foi salva, então recomeça.
application-tower-last-save = Sua torre está como no último salvamento.

## bindings

bindings-button = Botão { $number }
bindings-held-letter-key = Junto com uma letra, essa tecla pertence ao sistema ou ao navegador.
bindings-one-fixed-job = Essa tem função fixa.

## book

book-book-clasped-shut = Este livro está trancado com um feitiço próprio. Pegue-o e lance.
book-not-learnt-glyph = Você não aprendeu esse glifo. Descubra mais para ganhá-lo.
book-page-holds-only = Só cabem { $marks_per_glyph } marcas de { $name } na página. Arraste ou apague uma.
book-point-page-draw = Aponte para a página para desenhar nela.
book-riddle-only-first = Um enigma só tem os três primeiros glifos.

## building

building-any = Livre
building-cannot-removed = não dá para remover: { $error }
building-card-changed = Isso mudou o título ou as regras.
building-copied-code-which = Código copiado. Um amigo o cola com Ctrl+V na tela inicial ou de pausa. A fase também está em Fases.
building-copied-link-send = Link copiado, para mandar a um amigo. A fase também está em Fases.
building-copy = Copiar
building-counts-nothing-since = Não vale nada, pois { $why }.
building-credit = Com base em { $credits }
building-does-not-fit = não cabe aí
building-done = Pronto
building-drag-look-fly = Arraste para olhar. { $key } para voar, { $rise } sobe e { $sink } desce.
building-drag-look-fly-stick = Arraste para olhar e voe com o analógico.
building-each-five-layouts = cada um dos cinco cenários precisa de um fio até o Objetivo
building-examination = Exame
building-far-outside-room = "{ $name }" está muito fora da sala
building-fetching = Buscando: { $name }...
building-give-title-first = Dê um título primeiro. Sua vitória ainda vale.
building-gives-no-signal = "{ $giver }" não dá sinal
building-gives-no-signal-wire = "{ $giver }" não dá sinal. Ligue isso a um sensor Quebrado ou Estado, e o sensor a "{ $taker }"
building-kept-but-cannot = Fica guardado como está, mas não pode ser lido: { $problem }
building-layout-not = "{ $name }" está num cenário que não existe
building-lower = Descer
building-move = Mover
building-must-won-before = é preciso vencer antes de compartilhar. Aperte Jogar e vença
building-needs-mark = precisa de { $wanted } da marca { $id }, e tem { $count }
building-needs-wire-into = "{ $name }" precisa receber um fio. Selecione e escolha Ligar
building-no = Não
building-no-book-found = não há livro em que os três primeiros glifos deem essas peças juntas. Escolha outras na ficha
building-no-draft-open = nenhum rascunho está aberto
building-no-fit =
    { $by_touch ->
        [true] "{ $name }" não cabe aí. Toque num lugar livre.
       *[false] "{ $name }" não cabe aí. Clique num lugar livre.
    }
building-no-replay = não tem replay
building-no-wire = { $name }: sem fio
building-not-one-layout = "{ $giver }" e "{ $taker }" não estão no mesmo cenário
building-not-yet-won = Ainda sem vitória
building-nothing-wired-into = nada está ligado ao Objetivo. Coloque um Gongo, ou ligue uma placa ou um sensor ao Objetivo
building-of-the = do tipo "{ $name }"
building-one-each-layout = Um em cada cenário
building-one-spell-cast = Um só feitiço, lançado na marca de Mira, deve cumprir o objetivo nos cinco cenários.
building-other-end =
    { $by_touch ->
        [true] Toque na coisa ou no rótulo da outra ponta do fio.
       *[false] Clique na coisa ou no rótulo da outra ponta do fio.
    }
building-out-range = "{ $name }" tem o ajuste "{ $setting }" fora dos limites
building-page-does-not = essa página não vence com um só lance do Início para a marca de Mira, como exige um enigma compartilhado.
building-past-limit = são { $count } { $what }, e uma planta pode ter { $most }
building-play = Jogar
building-player-seeks-two = O jogador procura de duas a quatro peças num livro. Um só lance delas na marca de Mira deve cumprir o objetivo.
building-player-wires-spells = O jogador monta e lança feitiços até cumprir o objetivo.
building-press-play-win = Aperte Jogar e vença. Aí poderá compartilhar.
building-proof-another-kind = a comprovação é de outro tipo de fase
building-raise = Subir
building-remove = Remover
building-remove-2 = Remover
building-remove-draft-cannot =
    Remover o rascunho { $title }?

    Não dá para recuperá-lo.
building-riddle = Enigma
building-riddle-names-two = um enigma pede de duas a quatro peças. Escolha-as na ficha dele
building-right-stick-looks = O analógico direito olha. { $key } e { $back } para voar.
building-shapes-effects-lent = Formas e efeitos emprestados
building-shared = Comum
building-takes-no-wire = "{ $taker }" não recebe fio
building-things = Coisas: { $count }. { $state }. { $credit }
building-tip = Tombar
building-too-long-link = É grande demais para um link. { $said } Um amigo pode arrastar esse arquivo para o jogo.
building-too-long-link-2 = é grande demais para um link, e { $why }
building-trial = Prova
building-turn = Virar
building-turned-too-far = "{ $name }" virou demais
building-two-four-parts = As duas a quatro peças a procurar
building-unknown = esta versão não conhece { $what } { $id }. A planta pode ser de uma mais nova
building-untitled = Sem título
building-unwire = Tirar fio
building-watches-props-not = "{ $taker }" vigia objetos, e não "{ $giver }"
building-where-it-goes =
    { $by_touch ->
        [true] Toque onde vai ficar: { $name }.
       *[false] Clique onde vai ficar: { $name }.
    }
building-win-cannot-shared = Essa vitória não pode ser compartilhada
building-wire = Ligar
building-wire-needs-two = um fio precisa de duas coisas diferentes
building-wire-too-many = "{ $name }" tem um fio a mais
building-wizard-starts-upright = um mago começa de pé
building-won-can-share = Você venceu, então pode compartilhar.
building-won-ready-share = Vencida, pronta para compartilhar
building-would-not-fit = assim não caberia
building-yes = Sim

## calendar

calendar-today = Hoje

## canvas

canvas-amount-runs = o valor vai de { $least } a { $most }
canvas-axis = por eixo
canvas-drag-pin-start =
    Arraste do pino do Início e solte, ou escolha uma peça à esquerda.
    Um feitiço é uma forma, seguida dos efeitos que ela leva.
canvas-drag-pin-start-let =
    Arraste do pino do Início e solte, ou aperte Adicionar nó.
    Um feitiço é uma forma, seguida dos efeitos que ela leva.
canvas-drag-sideways-click = De { $least } a { $most } { $unit }. Arraste para o lado, ou clique e digite.
canvas-evenly = por igual
canvas-height = altura
canvas-length = compr.
canvas-locked-discover-casting = A peça { $name } está bloqueada. Para descobri-la, lance-a de um livro.
canvas-no-level-chosen = Sem nível escolhido, o que se constrói dura até Arcano desfazer, e os outros efeitos, alguns segundos.
canvas-not-number = { $typed } não é um número
canvas-nothing-redo = não há nada para refazer
canvas-nothing-undo = não há nada para desfazer
canvas-release-no-such = { $name }: esta versão não tem essa peça.
canvas-same-stage = mesma etapa
canvas-saved-spell = feitiço salvo
canvas-saved-spell-cast = { $name }: um feitiço salvo, lançado como se os nós dele estivessem aqui.
canvas-start = Início
canvas-start-spell-whatever = Início: o feitiço é tudo o que estiver ligado a partir daqui.
canvas-starts = inicia
canvas-trial-does-not = Esta prova não permite { $name }.
canvas-unknown-part = peça desconhecida
canvas-width = largura

## casting

casting-trial-does-not = Esta prova não permite { $name }.

## category

category-casting = modo
category-effect = efeito
category-element = elemento
category-filter = filtro
category-modifier = modificador
category-path = trajeto
category-shape = forma
category-trigger = gatilho

## cause

cause-broken-potion = uma poção quebrada
cause-burning = combustão
cause-burning-oil = óleo em chamas
cause-elements = os elementos
cause-falling-off = queda para fora do mundo
cause-fireball = uma bola de fogo
cause-hard-knock = uma pancada forte
cause-long-fall = uma longa queda
cause-melting = derretimento
cause-own-spell = seu próprio feitiço
cause-poison = veneno
cause-shock = um choque
cause-thorns = espinhos
cause-trap = uma armadilha
cause-wet-lightning = um raio, com a roupa molhada

## challenge

challenge-claims-but-replay = ele declara { $claimed }, mas o replay leva { $found }
challenge-hands-more-than = ele entrega mais de um feitiço
challenge-level-not-trial = a fase dele não é uma prova
challenge-replay-cannot-played = o replay não pode ser reproduzido: { $detail }
challenge-replay-does-not = o replay não vence. Pode ser de outra versão do jogo ou da fase
challenge-replay-over-kb = o replay passa de { $most } KB, o limite para um desafio
challenge-replay-over-minutes = o replay passa de { $most } minutos, o limite para um desafio
challenge-score-out-range = o resultado está fora dos limites
challenge-step-holds-key = o passo { $number } tem uma tecla que o jogo nunca grava
challenge-views-damaged = os dados de câmera estão danificados

## challenges

challenges-beat-my = Bata meu recorde de { $mark } em { $title }: { $link }
challenges-challenge-refused = o desafio foi recusado: { $problem }.
challenges-copied-challenge-beat = Desafio copiado, para baterem seu recorde de { $mark }. { $advice }
challenges-friend-can-paste = Um amigo o cola com Ctrl+V na tela inicial ou de pausa.
challenges-letters-which-too = Tem { $letters } letras, o que é demais para alguns chats.
challenges-level-not-installed = a fase dele, { $title }, não está instalada
challenges-send-friend = Mande para um amigo.

## clipboard

clipboard-browser-gave-no = o navegador não entregou texto
clipboard-browser-would-not = O navegador não deixou o jogo copiar. O texto foi posto numa caixa, para copiar à mão.
clipboard-cannot-copy = Não dá para copiar: { $reason }
clipboard-clipboard-holds-no = não há texto na área de transferência

## clips

clips-browser-asked-download = O download foi pedido ao navegador.
clips-clip-being-saved = Já há um clipe sendo salvo.
clips-clip-not-saved = O clipe não foi salvo: { $problem }
clips-graphics-card-did = a placa de vídeo não devolveu um quadro.
clips-it-is = Está em { $path }
clips-nothing-been-recorded = Nada foi gravado ainda.
clips-page = Uma página
clips-recording-clips-off = A gravação de clipes está desligada. Ligue-a nos ajustes.
clips-saved-clip = Clipe salvo. { $place }
clips-saving-clip = Salvando um clipe...
clips-site-does-not = este site não deixa o jogo baixar arquivos.

## code

code-code-cut-short = o código está incompleto ou mal digitado
code-code-newer-release = o código é de uma versão mais nova

## commands

commands-page-copied-into = A página foi copiada para o livro na sua mão.

## context

context-riddle-answered-page = Enigma se responde com página, então o editor de feitiços está fechado.

## contrast

contrast-became = { $old } virou { $new }
contrast-gained = Ganhou { $word }
contrast-level = { $dial } de { $from } para { $to }
contrast-lost = Perdeu { $word }
contrast-something-unknown = algo desconhecido

## count

count-most-1-shape = Até 1 forma por lance
count-most-shapes-cast = Até { $shapes } formas por lance
count-most-shapes-cast-rest = Até { $most_shapes } formas por lance: o resto vai falhar
count-no-shapes = Sem formas
count-shapes-cast-one =
    { $shapes ->
        [1] { $shapes } forma
       *[other] { $shapes } formas
    } por lance com um alvo, mais com vários, até { $most_shapes }

## crash

crash-crashed = Marginalia travou. Sua torre está como no último salvamento, de instantes atrás.
crash-details = Os detalhes estão em { $file }
crash-graphics = Marginalia precisa de OpenGL 3.3, e não o encontrou aqui. Atualizar o driver de vídeo pode ajudar. Uma área de trabalho remota ou máquina virtual pode nem tê-lo.

## date

date-day = { $day } de { date-month } de { $year }
date-month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
date-riddle-of-day = O enigma de { $day }
date-riddles-of-month = Enigmas de { date-month } de { $year }
date-today = { $day } de { date-month }. { $about }

## day

day-day-written-like = um dia se escreve como 2027-01-31, e { $typed } não é um

## dial

dial-direction = direção
dial-duration = duração
dial-power = poder
dial-range = alcance
dial-size = tamanho
dial-speed = velocidade

## dialogs

dialogs-already = { $path } já existe
dialogs-exported = Exportado para { $path }.
dialogs-exported-2 = Exportado como { $name }.
dialogs-exported-look-downloads = Exportado como { $name }. Veja nos seus downloads.
dialogs-levels = Fases
dialogs-no-file-chosen = nenhum arquivo foi escolhido
dialogs-text = Texto
dialogs-towers = Torres

## direct

direct-spell-acts-book = Esse feitiço age sobre um livro. Pegue um primeiro.

## disk

disk-games-data-folder = a pasta de dados do jogo não está junto do programa nem aqui. Se veio num zip, extraia tudo primeiro
disk-larger-than-limit = passa do limite de { $limit } MB
disk-not-saved-utf = não foi salvo como UTF-8: { $error }

## editor

editor-add-node = Adicionar nó
editor-add-none = Cancelar
editor-cannot-cast-until = Só pode ser lançado depois de corrigir isto
editor-cannot-cast-until-discover = Só pode ser lançado quando você descobrir { $name }
editor-close = Fechar
editor-copied-text-spells = Copiado como texto, com os feitiços a que se refere.
editor-copy-code = Copiar código
editor-copy-link = Copiar link
editor-delete = Excluir
editor-delete-library = Excluir { $name } da biblioteca?{ $users }
editor-deleted-library-undo = Excluído da biblioteca. Desfazer o traz de volta.
editor-draft-error-wand = O rascunho tem um erro, então a varinha fica com o último feitiço.
editor-draft-library = Seu rascunho está na biblioteca, como { $name }.
editor-draft-part-not = O rascunho tem uma peça que você não descobriu, então a varinha fica com o último feitiço.
editor-draft-part-trial = O rascunho tem uma peça que esta prova não permite, então a varinha fica com o último feitiço.
editor-drag-pans-pinch = Arrastar move, a pinça dá zoom e Ver tudo mostra o feitiço inteiro.
editor-drag-pin-wire = Arraste de um pino para ligá-lo. Toque nas linhas de um nó para ajustá-las. A pinça dá zoom.
editor-equip-close = Equipar e fechar
editor-error-now-wand = { $name } agora tem um erro, então a varinha está vazia.
editor-example = Por exemplo: { $spell }.
editor-full-speed = Normal
editor-glass-cannot-show = O visor não mostra peças bloqueadas.
editor-glass-waits-until = O visor espera até o erro ser corrigido.
editor-hide = Ocultar
editor-ink = { $shapes }. Tinta: { $ink }
editor-layout = Cenário { $layout }
editor-library-another-spell = A biblioteca tem outro feitiço chamado { $name }. Substituí-lo por este?{ $users }
editor-more = mais { $count }
editor-no-longer-library = { $name } não está mais na biblioteca, então a varinha está vazia.
editor-no-other-spell = Não há outro feitiço salvo.
editor-nodes-out-view = Nós fora de vista: { $unseen }. { $to_see }
editor-none-allowed-trial = Nada do que você tem é permitido nesta prova.
editor-none-yet-cast = Nada ainda. Lance de um livro para descobrir peças.
editor-nothing-know-matches = Nada do que você conhece corresponde.
editor-nothing-pasted = nada foi colado: { $reason }
editor-opened-library-had = Aberto. A biblioteca já tinha tudo.
editor-pasted-saved-library = Colado e salvo na biblioteca.
editor-pasted-spells-into =
    { $added ->
        [1] { $added } feitiço colado na biblioteca.
       *[other] { $added } feitiços colados na biblioteca.
    }
editor-pasted-spells-library = Feitiços colados: { $added } de { $pasted }. A biblioteca já tinha { $known }.
editor-pause = Pausar
editor-play = Seguir
editor-renamed-references-keys = Renomeado. Referências, teclas e varinha acompanham.
editor-replace = Substituir
editor-right-drag-pans = Botão direito move, a roda dá zoom, Espaço adiciona um nó, Delete remove, Ctrl+D duplica.
editor-right-drag-pans-wheel = Botão direito move, a roda dá zoom e Ver tudo mostra o feitiço inteiro.
editor-saved = Salvo.
editor-saved-spell-cast = Um feitiço salvo, lançado como se os nós dele estivessem aqui.
editor-show = Mostrar
editor-slow = Lento
editor-spell-cast-here = Seu feitiço é lançado aqui enquanto você o monta. Aponte para uma peça para ver um exemplo.
editor-tap-node-remove = toque primeiro no nó a remover
editor-trial-does-not = Esta prova não permite { $name }
editor-untitled = Sem título
editor-users-broken =
    { $count ->
        [1] { $names } o usa, e não pode ser lançado sem ele.
       *[other] { $names } o usam, e não podem ser lançados sem ele.
    }
editor-users-replaced =
    { $count ->
        [1] { $names } o usa, e lançaria este no lugar.
       *[other] { $names } o usam, e lançariam este no lugar.
    }

## endings

endings-back-checkpoint-after = De volta ao checkpoint. Causa: { $cause }.
endings-deaths-along-way = Mortes pelo caminho: { $deaths }
endings-died = Causa da morte: { $cause }
endings-discovered-parts-magic = Você descobriu { $parts_found } das { $count } peças da magia.
endings-undo-last-cast = Desfazer o último lance

## events

events-cannot-opened = Não dá para abrir { $title }: { $cause }
events-level-leads-not = A fase de destino não está instalada.
events-level-were-no = A fase em que você estava não está mais instalada.

## examination

examination-failed-layouts =
    { $count ->
        [1] Cenário { $layouts }: { $reason }
       *[other] Cenários { $layouts }: { $reason }
    }
examination-faster = Acelerar
examination-hand = Entregar
examination-last-time = { $layout } Da última vez: { $result }
examination-layout = Cenário { $layout } de { $layouts }.
examination-layouts = Cenários
examination-skip = Pular
examination-slower = Reduzir

## excuse

excuse-nothing-that-the-heeds-came-near-it = nada que "#" considere chegou perto
excuse-the-ended-before-the-command-make-it-sticky-or-still = "#" acabou antes do comando; use Grudento ou Parado
excuse-the-never-bounced = "#" nunca ricocheteou

## figures

figures-draw-calls-live = Draw calls { $draw_calls }   Formas ativas { $live_shapes }
figures-frame-ms-tick = Quadro { $frame_milliseconds } ms   Tique { $tick_milliseconds } ms  {" "}

## file

file-a-blueprint = uma planta
file-a-built-level = uma fase construída
file-a-challenge = um desafio
file-a-list-of-packs = uma lista de pacotes
file-a-pack-s-manifest = um manifesto de pacote
file-a-page = uma página
file-a-saved-tower = uma torre salva
file-a-settings-file = um arquivo de ajustes
file-a-spell = um feitiço
file-a-spell-file = um arquivo de feitiços

## fizzle

fizzle-already-where-aim = Você já está onde está. Mire esse em outro lugar.
fizzle-cast-is-spent = Um lance só rende até certo ponto. O resto falha.
fizzle-fixed-place-no = Isso é fixo, então nenhum feitiço pode movê-lo, redimensioná-lo ou copiá-lo.
fizzle-glue-does-not = Cola não pega em mago. É a túnica.
fizzle-hinge-needs-thing = Uma dobradiça precisa de uma coisa encostada em outra, ou na parede.
fizzle-made-already-another = Isso já é feito disso. Outro poder dá outro material.
fizzle-no-free-spot = Não há lugar livre por perto para o lampejo.
fizzle-no-room-another = Não há espaço para outra cópia.
fizzle-no-room-grow = Isso não tem espaço para crescer.
fizzle-no-room-slab = Não há espaço para uma laje aí.
fizzle-no-room-stand = Não há espaço para ficar de pé aí.
fizzle-no-room-two = Não há espaço para vocês trocarem de lugar.
fizzle-no-spring-long = Não existe mola desse tamanho.
fizzle-not-moved-lately = Isso não se mexeu ultimamente, então não há o que rebobinar.
fizzle-nothing-mend-mending = Não há o que reparar aí. Reparo é para objetos e para o que acabou de quebrar.
fizzle-one-enough-wizard = Um de você já basta. Mago não se copia.
fizzle-too-attached-being = Você tem muito apego a ser de carne e osso.
fizzle-too-many-joints = A torre só comporta 200 juntas de cola, dobradiças e molas.
fizzle-wizard-cannot-part = Mago não serve de peça de máquina.

## full

full-stop = { $text }.

## glyph

glyph-coil = Espiral
glyph-crown = Coroa
glyph-ember = Brasa
glyph-eye = Olho
glyph-gale = Rajada
glyph-key = Chave
glyph-moon = Lua
glyph-root = Raiz
glyph-thorn = Espinho
glyph-tide = Maré

## guide

guide-above = , acima de você
guide-add-different-glyph = Adicione um glifo diferente. Cada tipo dá mais uma peça ao feitiço.
guide-aim-something-cast = Mire em algo e lance: { $key }.
guide-aim-something-press = Mire em algo e aperte { $key }.
guide-below = , abaixo de você
guide-book-holds-spell = O livro tem um feitiço. Olhe para ele e aperte { $take } para pegá-lo.
guide-book-left-hand = O livro saiu da sua mão. Aperte { $take } para chamá-lo de volta.
guide-can-read-chart = Você já sabe ler um mapa. Vire-se para o rótulo Espelho e entre nele: um enigma espera do outro lado.
guide-cast-see-what = Lance para ver o que faz: { $key }.
guide-chart-now-press = Isso já está no seu mapa. Aperte { $open } para ver.
guide-left-stick = o analógico esquerdo
guide-m-away = a { $metres } m daqui{ $floor }
guide-marks-add-up = As marcas se somam. Escolha { $glyph } para ver o mapa e desenhe uma em { $name }.
guide-page-both-parts = Esta página tem as duas peças. { $seal }
guide-parts-found-yours = As peças que você achou são suas. Aperte { $key } para ligá-las.
guide-pick-glyph-point = Escolha um glifo com { $key }, aponte para a página e aperte { $cast }.
guide-point-page-press = Aponte para a página e aperte { $glyph_keys } para desenhar um glifo.
guide-press-move-mark = Aperte { $open } e mova uma marca: outra página, outro feitiço.
guide-press-open-book = Aperte { $open } para abrir o livro na sua mão.
guide-press-seal = Aperte { $key } para selar.
guide-seals-lock-door = Selos trancam a porta. Olhe para um para ver a pista, ou aperte { $journal } para ver a lista.
guide-spot-chart-now = Esse ponto já está no seu mapa. Arraste a marca para longe, até um ponto em branco.
guide-tap-page-draw = Toque na página para desenhar um glifo.
guide-try-spell-then = Teste seu feitiço. Depois entre no espelho: uma prova espera do outro lado.
guide-walk-book-left = Ande até o livro com o polegar esquerdo, olhe para ele com o direito e aperte { $open }.
guide-walk-book-look = Ande até o livro com { $walk }, olhe para ele e aperte { $open }.
guide-where-mark-stands = O lugar da marca decide o que ela dá. { $seal }
guide-where-marks-stand = O lugar das marcas decide o feitiço. Aperte { $open } para selar.

## hud

hud-book = Seu livro está { $place }.
hud-book-hand = O livro na mão
hud-call-book = Chamar o livro
hud-carry = Levar
hud-cast = Lançar
hud-cast-find-out = Lance para descobrir.
hud-cast-find-out-marks = Lance para descobrir. Marcas que se tocam formam uma ligadura e perdem as próprias peças.
hud-chart = Mapa de { $glyph }
hud-close-seal = Fechar e selar
hud-discovered = Descobertas: { $found } de { $count }
hud-drag-mark = Arrastar marca
hud-draw-drag-mark = Desenhar ou arrastar marca
hud-drop-throw = Largar ou jogar
hud-effect-seconds = { $name }  { $seconds } s
hud-erase = Apagar
hud-every-glyph-yours = Todos os glifos são seus
hud-find-spellbook-take = Ache um grimório e pegue-o.
hud-goes = pelo caminho
hud-hold-carry = Segure para levar
hud-hold-cast = Segure para lançar
hud-hold-charge = Segure para carregar
hud-journal = Diário
hud-left =
    { $count ->
        [1] Resta { $count }
       *[other] Restam { $count }
    }
hud-let-go-drop = Solte para largar ou jogar
hud-look-around = Olhar em volta
hud-mirror = Espelho
hud-more = E mais { $more }
hud-more-new-glyph = Mais { $count } para um novo glifo
hud-no-spell-hand = Sem feitiço na mão
hud-nothing-yet-point = Nada ainda. Aponte para a página e desenhe um glifo.
hud-open = Abrir
hud-page-empty-open = A página está vazia. Abra e desenhe.
hud-page-will-cast = Esta página vai lançar
hud-pages-far = Suas páginas até aqui
hud-pick-glyph = Escolher glifo
hud-put-down = Largar
hud-seal = Selo
hud-seals-new-glyph = Selos para um novo glifo: { $count }
hud-set-off = Acionar
hud-spell-editor = Editor de feitiços
hud-spellbook = Grimório
hud-start-stop = Iniciar ou parar
hud-stroke-changed-nothing = Esse traço não mudou nada.
hud-take-up = Pegar
hud-undiscovered = A descobrir
hud-where-ends = onde acaba
hud-where-hits = onde acerta
hud-where-kills = onde mata
hud-wire-one-spell = Monte um no editor de feitiços.

## journal

journal-all-pages = Todas
journal-chart = Mapa
journal-chart-spots = Mapa de { $name }: { $charted } de { $count } pontos
journal-close = Fechar
journal-discovered-point-part = Descobertas: { $parts_found } de { $count }. Aponte para uma peça ou um selo para ler a respeito, e escolha uma peça para desenhá-la.
journal-draw-held-book = Desenhar { $name } no livro na mão
journal-glyph-drawn-more = {" "}Um glifo desenhado mais de uma vez pode trazer um floreio.
journal-margins = Margens ({ $count })
journal-mark-charts-spot = Uma marca mapeia seu ponto ao ser lançada. Marcas separadas mantêm o significado. Marcas que se tocam, não.
journal-marks-stand-apart = Marcas separadas mantêm o significado. Onde dois glifos se tocam, formam uma ligadura:
journal-not-discovered-yet = Ainda a descobrir: { $count }.{ $hint }
journal-note = Nota { $number }
journal-nothing-far = Nada, por enquanto.
journal-one-somewhere-under =
    Há uma marca de { $name } em algum lugar sob o borrão.

    Com ela, a página lança { $casts }.
journal-page-number = Página { $number }.
journal-page-one-mark = Uma página de uma só marca mapeia seu ponto ao ser lançada. Nesta torre, várias marcas são lidas em conjunto.
journal-pages = Páginas
journal-some-need-glyph = {" "}Algumas precisam de um glifo próprio: { $names }.
journal-some-of-all = { $count } de { $all }
journal-something-yet-find = algo que você ainda não achou
journal-starred-only = Só favoritas
journal-times = { $cause } ({ $times } vezes)

## key

key-backspace = Backspace
key-click = Clique
key-enter = Enter
key-escape = Esc
key-left-button = Botão esquerdo
key-middle-button = Botão do meio
key-pad-down = Pad baixo
key-pad-left = Pad esq.
key-pad-right = Pad direita
key-pad-up = Pad cima
key-right-button = Botão direito
key-shift = Shift
key-space = Espaço
key-tab = Tab
key-view = View

## language

language-decimal-mark = ,
language-name = Português (Brasil)
language-unreadable = Não dá para ler { $file } por inteiro: { $problem }

## leashes

leashes-tether-snapped-something = A amarra arrebentou. Havia algo no caminho.

## level

level-bell-pull = Corda do sino
level-daily = É igual para todos. Cada peça procurada está no mapa de um glifo diferente.
level-lever = Alavanca
level-mirror = Espelho
level-no-task = Descubra o que se pede.
level-pull = Puxar
level-read = Ler
level-scrap = Um pedaço de margem
level-tidy-the-tower = Arrumar a torre

## levels

levels-by = De { $author }
levels-fewest-casts = Menos lances
levels-fewest-shapes = Menos formas
levels-finished = Concluída
levels-go = Continuar
levels-least-ink = Menos tinta
levels-not-proved = Não comprovada
levels-not-yet-proved = Ainda não comprovada
levels-not-yet-solved = Ainda não resolvido. Páginas: { $count }
levels-not-yet-visited = Ainda não visitada
levels-pack-kept-but = Este pacote fica guardado como está, mas não pode ser lido: { $problem }
levels-play = Jogar
levels-proved = Comprovada
levels-seals-broken = { $state }. Selos rompidos: { $broken } de { $all }
levels-seals-broken-2 = { $state }. Selos rompidos: { $broken }
levels-seconds = Segundos
levels-solved-pages-fewest = Resolvido. Páginas: { $pages }. Menos marcas: { $marks }
levels-version = De { $title }, versão { $version }
levels-visited = Visitada
levels-won-pars-met = Vencida. { $bests }Metas atingidas: { $met }

## library

library-after-trigger-acts = depois de um gatilho, age como Em si (na hora)
library-amount-one-number = o valor é um só número; só Tamanho aceita três
library-amount-range =
    { $is_whole ->
        [true] o valor deve ser um número inteiro de { $least } a { $most }, não { $found }
       *[false] o valor deve ser de { $least } a { $most }, não { $found }
    }
library-amount-too-large = o valor é grande demais para ser um número
library-another-spell-already = outro feitiço já tem esse nome
library-canvas-holds-most = o quadro comporta no máximo { $most } nós
library-counts-triggers-events = conta os eventos de um gatilho, então não faz nada na primeira etapa
library-did-mean = ; você quis dizer { $near }?
library-does-nothing-without = não faz nada sem { $name }; adicione essa peça
library-draft-cannot-put = não dá para guardar o rascunho: { $detail }
library-earlier-spell-same = um feitiço anterior tem o mesmo nome
library-holds-no-spell = não contém nenhum feitiço
library-lasts-never-fires = { $shape } dura { $life } s, então isto nunca dispara; encurte o intervalo ou adicione Duração
library-level-other-than-3 = um nível de { $dial } diferente de 3
library-library-holds-most = uma biblioteca comporta no máximo { $most_spells } feitiços
library-means-nothing = não significa nada para { $subject }
library-means-nothing-which = não significa nada para { $subject }, que não pode se mover
library-means-nothing-which-no = não significa nada para { $subject }, que coisa nenhuma detém
library-means-nothing-which-stays = não significa nada para { $subject }, que não sai do lugar; dê a ela um trajeto
library-name-most-letters = um nome tem no máximo { $longest_name } letras
library-never-fires-which = nunca dispara para { $subject }, que não permanece no mundo
library-no-nodes-does = não tem nós, então não faz nada
library-no-spell-named = não há feitiço chamado { $name }{ $near }
library-no-such-part = essa peça não existe; um feitiço salvo se escreve com "ref"
library-no-such-part-2 = essa peça não existe{ $near }
library-node-either-part = um nó tem "part" ou "ref", um dos dois
library-nothing-follows-starts = nada vem depois, então não inicia nada
library-nothing-pasted = nada foi colado: { $detail }
library-only-first-stage = só a primeira etapa é lançada com a varinha, então não faz nada aqui
library-only-shapes-effects = só formas e efeitos aceitam "levels"
library-only-trigger-takes = só um gatilho aceita "then"
library-open-saved-spell = abra um feitiço salvo primeiro
library-reference-takes-no = uma referência não aceita valor, níveis nem "then"; ponha modificadores depois dela
library-references-form-cycle = as referências formam um ciclo, { $detail }; remova uma delas
library-references-form-cycle-remove = as referências formam um ciclo, { $name } -> { $name }; remova esta
library-save-spell-first = salve o feitiço primeiro
library-spell = feitiço { $detail }: { $second }
library-spell-2 = feitiço { $spell }:{" "}
library-spell-error = esse feitiço tem um erro: { $detail }
library-spell-most-nodes = um feitiço tem no máximo { $most } nós, contando os das referências
library-spell-needs-name = um feitiço precisa de nome
library-spell-node = feitiço { $spell }, nó { $number } ({ $label }):{" "}
library-spell-node-2 = feitiço { $spell }, nó { $number }:{" "}
library-spells-limit = tem { $detail } feitiços, e o limite é { $most_spells }
library-stage-already-remove = esta etapa já tem "{ $first }" como { $kind }; remova uma das peças ou ponha um gatilho entre elas
library-stage-no-effect = esta etapa não tem efeito para dar a você; adicione um
library-stage-no-shape = uma etapa sem forma
library-takes-no-amount =
    { $is_shape ->
        [true] não aceita valor; use "levels" ou adicione um nó Tamanho
       *[false] não aceita valor
    }
library-the-shape = a forma "{ $name }"
library-triggers-nest =
    { $with_references ->
        [true] gatilhos se aninham em até { $most } níveis, contando os das referências
       *[false] gatilhos se aninham em até { $most } níveis
    }
library-type-new-name = digite o novo nome primeiro
library-wire-runs-output = um fio vai de uma saída a uma entrada
library-wire-would-make = esse fio fecharia um ciclo; use Por tempo ou Contínuo para repetir

## limit

limit-casts = lances
limit-loose-props = objetos soltos
limit-parts = peças
limit-replays = replays
limit-things = coisas
limit-things-in-one-heap = coisas numa só pilha
limit-wires = fios

## links

links-code-missing-cut = o código está ausente ou incompleto
links-copied-code =
    { $what ->
        [page] Código desta página copiado, para colar no jogo.
       *[spell] Código deste feitiço copiado, para colar no jogo.
    }
links-copied-link =
    { $what ->
        [page] Link desta página copiado. Também dá para colá-lo no jogo.
       *[spell] Link deste feitiço copiado. Também dá para colá-lo no jogo.
    }

## list

list-and = { $most } e { $last }
list-of-sentences = .{" "}
list-separator = ,{" "}

## measure

measure-casts = Lances
measure-ink = Tinta
measure-seconds = Segundos
measure-shapes = Formas

## mode

mode-apprentice = Aprendiz
mode-archmage = Arquimago

## name

name-and-text = { $name }: { $text }

## pack

pack-error-cut-short-damaged = está incompleto ou danificado. Baixe de novo
pack-error-damaged = está danificado: { $detail }
pack-error-empty = está vazio
pack-error-file-cannot-unpacked = o arquivo { $path } não pode ser extraído: { $detail }
pack-error-file-missing = falta o arquivo { $detail }
pack-error-holds-shader-which = { $detail } contém um shader, o que um pacote não pode levar
pack-error-images-million-pixels = as imagens têm { $count } milhões de pixels, e o limite é { $most }
pack-error-instance-file-no = { $detail } tem uma instância de um arquivo que não é prefab
pack-error-kind-file-pack = { $detail } é um tipo de arquivo que um pacote não pode levar
pack-error-larger-than-mb = passa de { $most } MB, o limite para um pacote
pack-error-level-not-scene = a fase { $detail } não é uma cena
pack-error-lies-within-more = { $path } está dentro de mais de { $most } prefabs
pack-error-manifest-no-proper = o manifesto não tem um id válido para { $detail }
pack-error-more-than-files = tem mais de { $most_files } arquivos, o limite para um pacote
pack-error-more-than-nodes = { $path } tem mais de { $most } nós
pack-error-not-pack-but = não é um pacote, e sim outro tipo de arquivo
pack-error-prefab-contains-itself = o prefab { $detail } contém a si mesmo
pack-error-same-id-another = { $detail } tem o mesmo id de outro arquivo
pack-error-shader-which-pack = { $detail } é um shader, o que um pacote não pode levar
pack-error-two-files-named = tem dois arquivos chamados { $name }
pack-error-unpacks-mb-limit = extraído, ocupa { $size } MB, e o limite para um pacote é { $most } MB
pack-error-uses-asset-missing = { $detail } usa um recurso que não está no pacote nem no jogo, com o id { $second }
pack-error-zip-but-not = é um zip, mas não um pacote: não tem { $manifest }

## packs

packs-also-version-pack = Você também tem a versão { $version } de um pacote com esse nome
packs-can-play-until = você pode jogar { $title } até sair, mas não deu para guardar o pacote: { $error }
packs-cannot-removed = não dá para remover: { $error }
packs-file-been-renamed = o arquivo dele foi renomeado
packs-installed = Pacote instalado: { $title }.
packs-no-file-chosen = nenhum arquivo foi escolhido
packs-nothing-installed = nada foi instalado de { $name }: { $reason }.
packs-now-version-progress = { $title } agora está na versão { $version }. Seu progresso foi mantido.
packs-pack-removed = O pacote foi removido.
packs-put-one-place = { $doubt } Pôr este no lugar?
packs-remove = Remover
packs-remove-all-levels =
    Remover { $title } e todas as suas fases?

    Seu progresso nelas fica guardado, caso você instale de novo.
packs-remove-scores-kept =
    Remover { $title }?

    Seus resultados ficam guardados, caso você abra o link de novo.
packs-removed-pack-name = Você removeu um pacote com esse nome
packs-replace = Substituir
packs-update = É atualização
packs-version-version = Você tem a versão { $old } de { $title }, e esta é a versão { $version }.
packs-version-which-may =
    Esta é a versão { $version } de { $title }. { $other }, que pode ser de outra pessoa.

    Este é uma atualização daquele? Se for, fica com o lugar e o progresso dele. Se não, continuam sendo dois pacotes.

## pause

pause-back-building = Voltar a construir
pause-build-trial = Construir prova
pause-carry = Levar
pause-cast = Lançar
pause-choose-saved-spell = Escolher um feitiço salvo
pause-copy = Copiar
pause-copy-link = Copiar link
pause-draw-glyph-open = Desenhar um glifo na página aberta
pause-journal = Diário
pause-jump = Pular
pause-open-close-book = Abrir ou fechar um livro
pause-restart-riddle = Reiniciar o enigma
pause-restart-trial = Reiniciar a prova
pause-run = Correr
pause-save-last-8 = Salvar os últimos 8 segundos
pause-set-off-waiting = Acionar feitiços à espera
pause-spell-editor = Editor de feitiços
pause-take-up-put = Pegar ou largar um livro
pause-tidy-level = Arrumar esta fase
pause-tidy-tower = Arrumar a torre
pause-towers-seed = A semente desta torre é { $full_seed }
pause-undo-last-cast = Desfazer o último lance
pause-walk = Andar

## player

player-leave-helm = Largar o leme
player-take-helm = Assumir o leme

## proof

proof-broke-nothing = "{ $noun }" não quebrou nada
proof-did-not-fire = não disparou { $every } vezes
proof-ended-before-timer = "{ $noun }" acabou antes do intervalo
proof-glass-began-again = o visor recomeçou antes de "{ $noun }" acabar
proof-glass-began-again-before = o visor recomeçou antes do fim deste atraso
proof-hit-nothing = "{ $noun }" não acertou nada
proof-hit-only-walls = "{ $noun }" só acertou paredes
proof-met-nothing-passes = "{ $noun }" não achou nada que passe nos filtros
proof-never-bounced = "{ $noun }" nunca ricocheteou
proof-no-room-another = não havia espaço para outra forma
proof-no-thing-where = não havia coisa alguma onde a etapa começou
proof-stage = etapa

## proving

proving-wizard-died = Esse mago morreu. Causa: { $cause }.

## puzzle

puzzle-finished = Fim
puzzle-finished-2 = Você concluiu { $title }.
puzzle-glass-cold-hard = O vidro é frio e duro. Algo aqui deve abri-lo.
puzzle-leads-level-not = Leva a uma fase que não está instalada.
puzzle-one-more-seal = Mais um selo estremece, mas quer um lance só para ele.
puzzle-out-order = Fora de ordem
puzzle-seal-another-floor = Um selo em outro andar estremece, mas precisa ver você em ação.
puzzle-somewhere-below-something = Lá embaixo, alguma coisa começa a varrer.
puzzle-starts-again-first = { $slip }. Recomeça do primeiro.
puzzle-too-slow = Tarde demais
puzzle-too-soon = Cedo demais
puzzle-undo-tidy-try = { $objection } Desfaça ou arrume, e tente de novo.
puzzle-walk = Entre, e você estará em: { $title }.
puzzle-will-not-go = Não volta mais.

## quality

quality-high = Alta
quality-low = Baixa
quality-medium = Média

## receiving

receiving-authors-win-been = A vitória do autor foi reproduzida, então dá para vencer.
receiving-level-refused = a fase foi recusada: { $problem }.
receiving-not-proved = Não comprovada
receiving-proved = Comprovada
receiving-win-came-does = A vitória que veio com ela não se confirma aqui. Você ainda pode tentar.

## refresh

refresh-built-level-not = Uma fase construída não foi salva: { $trouble }.
refresh-not-saved-export = Não foi salvo: { $trouble }. Exporte a torre na tela de pausa para guardá-la.
refresh-opening-level = Abrindo a fase...

## requests

requests-journal = Do diário
requests-read-them-afresh = Reler tudo

## riddle

riddle-all-found = Achou tudo.
riddle-all-found-if = Achou tudo. Se não der certo, apague as outras marcas, ou aperte { $restart } e mire de novo.
riddle-all-found-more = Achou tudo. Mais marcas de um glifo fortalecem a peça dele.
riddle-cast-page = Lance a página: { $cast }.
riddle-marks =
    { $count ->
        [1] { $count } marca
       *[other] { $count } marcas
    }
riddle-pages =
    { $count ->
        [1] { $count } página
       *[other] { $count } páginas
    }
riddle-press-call-book = Aperte { $take } para chamar o livro de volta.
riddle-press-draw-mark = Aperte { $open } e desenhe uma marca em qualquer lugar.
riddle-press-move-mark = Aperte { $open } e mova ou desenhe uma marca. Quente é perto de uma peça procurada. Frio é longe, ou o glifo errado.
riddle-result = Enigma de Marginalia de { $day }: { $score }
riddle-wanted = Procura-se
riddle-wanted-page = Procura-se, na página { $number }

## running

running-nothing-undo = Não há nada para desfazer.

## runtime

runtime-air-holds-only = No ar só cabem { $most_live_shapes } formas. O resto falha.
runtime-too-many-stages = Há etapas demais esperando para começar. O resto falha.

## saves

saves-browser-clearing-site = neste navegador. Limpar os dados do site as exclui, então exporte as que têm valor para você
saves-effects-volume = Volume dos efeitos
saves-field-view = Campo de visão
saves-fullscreen = Tela cheia
saves-game-speed = Ritmo do jogo
saves-interface-scale = Escala da interface
saves-invert-up-down = Inverter eixo vertical
saves-lower-when-slow = Reduzir se ficar lento
saves-marginalia-home-not = MARGINALIA_HOME não é o caminho de uma pasta: { $error }
saves-master-volume = Volume geral
saves-memory-until-game = na memória, até o jogo fechar
saves-missing = não foi encontrado
saves-music-volume = Volume da música
saves-no-user-folder = você não tem pasta de usuário; indique uma em MARGINALIA_HOME
saves-off = Não
saves-on = Sim
saves-out-of-range = “{ $name }” vale { $value }, mas deve ficar entre { $least } e { $most }
saves-packs-cannot-kept = não dá para guardar pacotes aqui: { $name }
saves-quality = Qualidade
saves-record-clips = Gravar para clipes
saves-reduced-flashes = Menos clarões
saves-reduced-motion = Menos movimento
saves-sensitivity = Sensibilidade
saves-toggle-carry = Levar sem segurar
saves-toggle-held-spells = Manter feitiço sem segurar
saves-toggle-run = Correr sem segurar
saves-usual = Padrão
saves-vsync = Vsync
saves-writing-cut-off = a gravação foi interrompida

## score

score-casts =
    { $count ->
        [1] { $count } lance
       *[other] { $count } lances
    }
score-ink = { $count } de tinta
score-seconds =
    { $count ->
        [1] { $count } segundo
       *[other] { $count } segundos
    }
score-shapes =
    { $count ->
        [1] { $count } forma
       *[other] { $count } formas
    }

## seed

seed-no-edition-release = não existe edição { $edition }; esta versão tem de 1 a { $newest_edition }
seed-seed-whole-number = uma semente é um número inteiro de até 19 dígitos, não { $typed }

## settings

settings-also = Também: { $rival }
settings-begin-wake-up = Começar ou acordar
settings-draw = Desenhar { $name }
settings-everything-came = Tudo está como veio.
settings-left-no-change = { $problem }. Fica como está, e nenhuma mudança é guardada até você redefinir os ajustes.
settings-open-close-use = Abrir, fechar ou usar
settings-press-one = Aperte algo
settings-put-every-setting = Voltar todos os ajustes, teclas e botões ao padrão?
settings-reset-all = Redefinir tudo
settings-reset-lasts-only = a redefinição só dura até você sair: { $error }
settings-settings-last-only = os ajustes só duram até você sair: { $error }
settings-skip-ask-hints = Pular ou pedir dicas
settings-spell = Feitiço { $number }
settings-spell-editor = Editor de feitiços
settings-take-up-book = Pegar um livro
settings-try-build-draft = Testar ou construir rascunho
settings-unreadable = Não dá para ler os ajustes

## sharing

sharing-book-clasped-shut = este livro está trancado com um feitiço próprio.
sharing-book-hand-page = O livro na sua mão tem uma página que você não lançou, então o diário não tem cópia. Escrever por cima?
sharing-copied-new-tower = Copiado. Uma torre nova com esta semente lê as páginas como a sua.
sharing-devices-clock-not = pelo relógio deste aparelho, { $day } ainda não começou em UTC.
sharing-hold-no-book = você está sem livro. Feche o diário, olhe para um e aperte { $take }.
sharing-no-page-found = não foi achada página que lance isso aqui, com os glifos que você conhece.
sharing-no-riddle-opened = nenhum enigma foi aberto: { $problem }
sharing-nothing-pasted-leave = nada foi colado: saia do enigma primeiro.
sharing-page = De uma página
sharing-page-casts-nothing = essa página não lança nada
sharing-riddles-chart-does = o mapa deste enigma ainda não tem isso.
sharing-seed-box-choose = A semente está na caixa. Escolha Aprendiz ou Arquimago para fundar uma torre com ela.
sharing-spell-came-link = Um feitiço veio com o link. Ele abre quando você entrar numa torre.
sharing-what-page-casts = É isto que essa página lança na torre em que foi desenhada.
sharing-write-over = Escrever por cima

## sitting

sitting-died = Você morreu. Causa: { $cause }.
sitting-spell-ended-task = O feitiço acabou sem cumprir a tarefa.
sitting-task-not-done = A tarefa não foi cumprida em { $seconds } segundos.
sitting-wand-did-not = A varinha não o lançou.
sitting-won = Venceu em { $seconds } s.

## tab

tab-casting = Modos
tab-effect = Efeitos
tab-element = Elementos
tab-filter = Filtros
tab-modifier = Modificadores
tab-path = Trajetos
tab-shape = Formas
tab-spell = Feitiços
tab-trigger = Gatilhos

## thumbs

thumbs-cast = Lançar
thumbs-hint = Dica
thumbs-open = Abrir
thumbs-put-down = Largar
thumbs-set-off = Acionar
thumbs-take = Pegar

## title

title-far = { $pages } até aqui
title-five-minutes-book = Cinco minutos com um livro
title-release = Versão { $version }
title-save-cannot-read = Não dá para ler o salvamento. Veja o que fazer
title-seed-edition-harder = Essa semente é da edição { $edition }, mais difícil de aprender.
title-solved = Resolvido em { $pages }
title-use-edition = Usar edição { $newest_edition }

## toasts

toasts-back-tower = Você voltou à torre
toasts-beat-friends = Bata o recorde do seu amigo: { $mark }
toasts-challenge-refused = O desafio foi recusado
toasts-discovered = Descobriu: { $names }
toasts-go-try-door = Vá testar a porta.
toasts-holds-part-no = {" "}Ele tem uma peça que nenhum outro glifo lança.
toasts-holds-parts-no = {" "}Ele tem peças que nenhum outro glifo lança.
toasts-journal-says-what = O diário diz o que cada uma faz.
toasts-ligature = Uma ligadura: { $one } e { $other }
toasts-new-glyph = Um novo glifo: { $name }
toasts-pick-open-page = Escolha-o numa página aberta para desenhá-lo.
toasts-press-over-open = Aperte { $key } sobre uma página aberta para desenhá-lo.
toasts-progress-kept = { $problem } Seu progresso lá fica guardado.
toasts-seal-broken = Selo rompido: { $title }
toasts-seals-broken = Selos rompidos: { $broken } de { $all }. { $next }
toasts-something-opened-nearby = Algo se abriu aqui perto.
toasts-something-wrong = Algo está errado
toasts-their-replay-been = O replay foi conferido, e o resultado é esse mesmo.
toasts-way-shut = O caminho está fechado
toasts-wherever-they-touch = Onde quer que se toquem, dão { $name }.

## tower

tower-list-back-tower = Ela voltou, como torre { $slot }.
tower-list-can-brought-back = Dá para recuperá-la até você excluir outra, ou até faltar espaço.
tower-list-cannot-brought-back = não dá para recuperá-la: { $error }
tower-list-cannot-deleted = não dá para excluí-la: { $error }
tower-list-days-ago =
    { $count ->
        [1] há { $count } dia
       *[other] há { $count } dias
    }
tower-list-delete = Excluir
tower-list-delete-tower-only =
    Excluir esta torre?

    { $title }{ $summary }

    Só a última torre excluída pode ser recuperada.
tower-list-hours-ago =
    { $count ->
        [1] há { $count } hora
       *[other] há { $count } horas
    }
tower-list-just-now = agora mesmo
tower-list-minutes-ago =
    { $count ->
        [1] há { $count } minuto
       *[other] há { $count } minutos
    }
tower-list-nickname =
    A { $building ->
       *[0] Torre
        [1] Torrinha
        [2] Fortaleza
        [3] Extravagância
        [4] Sineira
        [5] Atalaia
        [6] Toca
        [7] Cúpula
        [8] Chaminé
        [9] Agulha
        [10] Guarita
    } { $kind ->
       *[0] Torta
        [1] Ventosa
        [2] Sibilante
        [3] Musgosa
        [4] Inclinada
        [5] Borrada
        [6] Insone
        [7] Chamuscada
        [8] Úmida
        [9] Murmurante
        [10] Empoeirada
        [11] Estrelada
        [12] Rangente
    }
tower-list-no-room-keep = Não havia espaço para guardá-la e recuperá-la depois.
tower-list-nothing-exported = nada foi exportado: { $problem }
tower-list-played = jogada { $time }
tower-list-tower = Torre { $slot }
tower-list-tower-deleted = A torre foi excluída. { $outlook }
tower-list-unsaved-tower = Uma torre não salva
tower-list-where = { $tower }, onde você está

## towers

towers-another-window-changed = Outra janela alterou o salvamento desta torre. Ele fica guardado, e você segue numa cópia, a torre { $slot }.
towers-leave = Sair dela
towers-level-no-save = Esta fase não tem { $missing }. O salvamento guarda essas peças. As páginas lançam sem elas, e os feitiços montados esperam por elas.
towers-nothing-imported = nada foi importado: { $problem }
towers-now-two-towers = Agora são duas torres
towers-pages-cast-what = Suas páginas lançam o mesmo de antes. Quando quiser a mudança, escolha { $button } na tela de pausa.
towers-play = Jogar
towers-play-last-good = Jogar a última cópia boa
towers-save-kept-but = O salvamento fica guardado como está, mas não pode ser lido: { $problem }
towers-seed-discoveries-seals = { $mode }, semente { $seed }. Descobertas: { $found }, selos: { $seals }, feitiços: { $count }
towers-some-parts-missing = Faltam algumas peças
towers-tower-cannot-opened = não dá para abrir a torre { $slot }: { $problem }
towers-tower-could-not =
    Não deu para salvar a torre em que você está. Sair dela e perder o que fez desde o último salvamento?

    Para guardá-la, fique e exporte-a.
towers-towers-kept = Onde ficam as torres: { $place }.

## trial

trial-again = De novo
trial-attempt-spoilt = Esta tentativa está perdida.
trial-back-building = Voltar a construir
trial-back-tower = Voltar à torre
trial-barred = Vetadas
trial-best-scores-no = Seus melhores resultados. Não é preciso atingir todas as metas numa só tentativa.
trial-build = Construir
trial-checking-can-won = Conferindo se dá para vencer. A vitória do autor roda sem ser exibida.
trial-checking-friends-score = Conferindo o resultado do seu amigo. O replay roda sem ser exibido.
trial-clip = Clipe
trial-each-different-page = Cada página diferente conta, até o enigma ser resolvido pela primeira vez.
trial-friends-mark =
    { $standing ->
        [beaten] Você bateu o recorde do seu amigo: { $mark }.
        [matched] Você igualou o recorde do seu amigo: { $mark }.
       *[open] Bata o recorde do seu amigo: { $mark }.
    }
trial-hint = Dica
trial-ink-casts = Tinta { $ink }     Lances { $casts }     { $seconds } s
trial-lent = Emprestadas
trial-marks = Marcas
trial-no-casts-left = Acabaram os lances.
trial-on-to = Seguir para { $title }
trial-pages = Páginas
trial-pages-2 = Páginas { $pages }
trial-press-wire-spell = Aperte { $key } e monte um feitiço para esta prova.
trial-replay-fly-about = Um replay. Voe por aí à vontade.
trial-replay-no-longer = Este replay não vence mais. O jogo ou a fase mudou desde então, e seu resultado fica.
trial-restart = Reiniciar
trial-shapes-effects = Formas e efeitos
trial-solved-further-pages = Resolvido. Novas páginas não custam nada.
trial-stop = Parar
trial-watch-failed =
    Ver { $number }
    Falhou
trial-watch-won =
    Ver { $number }
    Venceu
trial-won = Venceu.
trial-won-better-than = Venceu, e melhor que antes.
trial-won-draft = Venceu. Volte a construir e poderá compartilhar.
trial-won-no-one = Venceu. Não é preciso atingir todas as metas de uma vez.
trial-won-no-replay = Venceu, sem replay: a tentativa foi longa demais para guardar, ou partiu de um salvamento.

## trials

trials-challenge-cannot-shown = não dá para mostrar o desafio: { $problem }.
trials-copied-paste-into = Copiado, para colar num chat. Não entrega a resposta.
trials-kept-beside-level = Guardado junto da fase, como { $files }.
trials-replay-cannot-played = não dá para reproduzir esse replay: { $problem }. Seu resultado fica.
trials-write-over = Sobrescrever
trials-write-over-2 = Sobrescrever { $taken }?

## typing

typing-amount = Um valor de { $least } a { $most }
typing-search = Buscar por
typing-seed-link-code = Uma semente, um link ou um código
typing-signs-words = O texto do letreiro
typing-spells-name = O nome do feitiço
typing-words-card = O texto da ficha

## unit

unit-a-second = por segundo
unit-copies = cópias
unit-damage = de dano
unit-events = eventos
unit-health = de vida
unit-kg = kg
unit-m = m
unit-m-s = m/s
unit-m-s-each-s = m/s por s
unit-of-5 = de 5
unit-rad-s = rad/s
unit-s = s
unit-shapes = formas
unit-share = fração
unit-the-gap = × o vão
unit-things = coisas

## unknown

unknown-room = a sala
unknown-setting = o ajuste
unknown-thing = a coisa

## upgrade

upgrade-accept-new-parts = Aceitar novas peças ({ $count })
upgrade-edition-each-mark = Na edição { $newest_edition }, cada marca mantém seu significado, então o que você aprende se soma.
upgrade-every-page-read =
    { $gain }

    Todas as páginas são relidas, nos seus livros e no diário, então seu mapa recomeça. Suas descobertas, glifos, selos e feitiços montados ficam. Não dá para desfazer.
upgrade-move-edition = Passar à edição { $newest_edition }
upgrade-new-parts-need = As novas peças precisam de espaço nos mapas dos glifos.
upgrade-release-books-can = Esta versão tem livros que dá para aprender
upgrade-release-new-parts = Esta versão tem novas peças

## versioned

versioned-begins-comment-which = começa com um comentário, o que JSON não permite
versioned-cannot-brought-format = não dá para converter do formato { $from } para o { $to }: { $cause }
versioned-chats-backticks-round = está entre crases de chat; remova-as
versioned-cut-short-line = está incompleto, na linha { $line }. Um trecho não foi copiado ou salvo
versioned-empty = está vazio
versioned-format-newer-release = tem o formato { $found }, de uma versão mais nova; esta lê o formato { $format }
versioned-larger-than-mb = passa de { $megabytes } MB, o limite para { $what }
versioned-not = não é { $what }: { $detail }
versioned-not-but-some = não é { $what }, e sim algum outro texto
versioned-not-lacks-format = não é { $what }: falta "format": { $format }

## warmth

warmth-cold = frio
warmth-found = achou
warmth-hot = quente
warmth-warm = morno

## wizard

wizard-cannot-lift-what = Você não pode erguer aquilo em que pisa.
wizard-error-open-spell = { $name } tem um erro. Abra no editor de feitiços.
wizard-magic-holds-where = A magia prende isso no lugar. Arcano o soltaria.
wizard-no-spell-key = Não há feitiço na tecla { $key }. O editor de feitiços pode pôr um nela.
wizard-page-empty-open = A página está vazia. Abra o livro e desenhe um glifo.
wizard-part-not-discovered = { $name } tem uma peça que você ainda não descobriu.
wizard-riddle-answered-page = Enigma se responde com página. Pegue o livro dele.
wizard-spell-empty-wire = Esse feitiço está vazio. Ligue algo ao Início dele.
wizard-spell-part-not = Esse feitiço tem uma peça que você ainda não descobriu.
wizard-trial-allows-no = Esta prova não permite mais lances. Reinicie ({ $restart }) ou desfaça ({ $undo }).
wizard-trial-only-magic = Nesta prova, só a magia pode mover as coisas.
wizard-wand-needs-spell = A varinha precisa de um feitiço. Pegue um livro ou monte um feitiço.

## workbench

workbench-draft = Rascunho de { $stem }

## wrong

wrong-files-file-damaged = esse arquivo está danificado.
wrong-files-file-settings = isso é um arquivo de ajustes.
wrong-files-not = isso não é { $what }.
wrong-files-page-paste-text = isso é uma página. Cole o texto dela no diário.
wrong-files-replay = isso é um replay.
wrong-files-saved-tower-import = isso é uma torre salva. Importe-a em Suas torres, na tela inicial.
wrong-files-spell-file-paste = isso é um arquivo de feitiços. Cole o texto dele no editor de feitiços.
