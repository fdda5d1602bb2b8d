# glyph = глиф
# mark = знак
# page = страница
# chart = карта
# spot = точка
# patch = участок
# ligature = лигатура
# flourish = росчерк
# spell = заклятие
# part = часть
# shape = форма
# effect = эффект
# element = стихия
# path = путь
# modifier = модификатор
# filter = фильтр
# trigger = триггер
# casting = способ
# stage = ступень
# node = узел
# wire = провод; соединить, собрать (заклятие)
# wand = палочка
# cast = взмах; творить, колдовать
# seal = печать; запечатать
# trial = испытание
# riddle = загадка
# examination = экзамен
# layout = вариант
# par = норма
# ink = чернила
# hint = совет
# challenge = вызов
# replay = повтор
# pack = набор
# tower = башня
# seed = сид
# edition = издание
# draft = черновик
# blueprint = чертёж
# proving glass = линза
# dais = помост
# library = библиотека
# journal = дневник
# margin = поля

## action

action-back = Назад
action-carry = Нести
action-cast = Взмах
action-clip = Клип
action-command = Команда
action-forward = Вперёд
action-journal = Дневник
action-jump = Прыжок
action-left = Влево
action-next-spell = След. заклятие
action-previous-spell = Пред. заклятие
action-restart = Заново
action-right = Вправо
action-run = Бег
action-undo = Отмена

## application

application-level-no-save = У этого уровня нет сохранения, он начнётся заново.
application-tower-last-save = Ваша башня осталась такой, как при последнем сохранении.

## bindings

bindings-button = Кнопка { $number }
bindings-held-letter-key = В сочетании с буквой эта клавиша занята системой или браузером.
bindings-one-fixed-job = Её назначение не изменить.

## book

book-book-clasped-shut = Эта книга застёгнута, и заклятие в ней своё. Берите и колдуйте.
book-not-learnt-glyph = Этот глиф вам незнаком. Заслужите его новыми открытиями.
book-page-holds-only = Знаков глифа «{ $name }» на странице не больше { $marks_per_glyph }. Сдвиньте или сотрите один.
book-point-page-draw = Чтобы рисовать, укажите на страницу.
book-riddle-only-first = В загадке есть только первые три глифа.

## building

building-any = Любое
building-cannot-removed = удалить не удалось: { $error }
building-card-changed = Это изменило название или правила.
building-copied-code-which = Код скопирован. Друг вставит его через Ctrl+V в главном меню или на паузе. Уровень есть и у вас в «Уровнях».
building-copied-link-send = Ссылка для друга скопирована. Уровень есть и у вас в «Уровнях».
building-copy = Копия
building-counts-nothing-since = Она не в счёт: { $why }.
building-credit = По мотивам: { $credits }
building-does-not-fit = там не помещается
building-done = Готово
building-drag-look-fly = Тяните для обзора. { $key } — полёт, { $rise } — вверх, { $sink } — вниз.
building-drag-look-fly-stick = Тяните для обзора, летайте стиком.
building-each-five-layouts = в каждом из пяти вариантов нужен провод к «Цели»
building-examination = Экзамен
building-far-outside-room = объект «{ $name }» далеко за пределами комнаты
building-fetching = Загружается «{ $name }»...
building-give-title-first = Сначала дайте название. Победа останется в силе.
building-gives-no-signal = объект «{ $giver }» не даёт сигнала
building-gives-no-signal-wire = объект «{ $giver }» не даёт сигнала. Соедините его с датчиком «Поломка» или «Состояние», а датчик — с объектом «{ $taker }»
building-kept-but-cannot = Файл оставлен как есть, но не читается: { $problem }
building-layout-not = объект «{ $name }» стоит в варианте, которого нет
building-lower = Ниже
building-move = Сдвиг
building-must-won-before = чтобы поделиться уровнем, его надо пройти. Нажмите «Играть» и победите
building-needs-mark = меток { $id } нужно { $wanted }, а есть { $count }
building-needs-wire-into = к объекту «{ $name }» нужен провод. Выделите объект и выберите «Провод»
building-no = Нет
building-no-book-found = не нашлось книги, где первые три глифа дают эти части вместе. Выберите в карточке другие
building-no-draft-open = черновик не открыт
building-no-fit =
    { $by_touch ->
        [true] «{ $name }» там не помещается. Коснитесь свободного места.
       *[false] «{ $name }» там не помещается. Щёлкните по свободному месту.
    }
building-no-replay = у него нет повтора
building-no-wire = { $name }: нет провода
building-not-one-layout = «{ $giver }» и «{ $taker }» стоят в разных вариантах
building-not-yet-won = Ещё не пройден
building-nothing-wired-into = к «Цели» ничего не подключено. Поставьте «Гонг» или соедините с «Целью» пластину либо датчик
building-of-the = объектов «{ $name }»
building-one-each-layout = В каждый вариант
building-one-spell-cast = Одно заклятие, пущенное в метку «Прицел», должно достичь цели в каждом из пяти вариантов.
building-other-end =
    { $by_touch ->
        [true] Коснитесь объекта или надписи на другом конце провода.
       *[false] Щёлкните по объекту или надписи на другом конце провода.
    }
building-out-range = у объекта «{ $name }» настройка { $setting } вне допустимых пределов
building-page-does-not = эта страница не побеждает одним взмахом со «Старта» в метку «Прицел», а без этого загадкой не поделиться.
building-past-limit = { $what } здесь { $count }, а в чертеже может быть не больше { $most }
building-play = Играть
building-player-seeks-two = Игрок ищет в книге от двух до четырёх частей. Один взмах с ними в метку «Прицел» должен достичь цели.
building-player-wires-spells = Игрок собирает и творит заклятия, пока не достигнет цели.
building-press-play-win = Нажмите «Играть» и победите. Тогда можно будет поделиться.
building-proof-another-kind = его доказательство — для уровня другого вида
building-raise = Выше
building-remove = Удалить
building-remove-2 = Удалить
building-remove-draft-cannot =
    Удалить черновик «{ $title }»?

    Вернуть его будет нельзя.
building-riddle = Загадка
building-riddle-names-two = в загадке нужно от двух до четырёх частей. Выберите их в карточке
building-right-stick-looks = Правый стик — обзор. { $key } и { $back } — полёт.
building-shapes-effects-lent = Выдаваемые формы и эффекты
building-shared = Общее
building-takes-no-wire = к объекту «{ $taker }» провод не подвести
building-things = Объектов: { $count }. { $state }. { $credit }
building-tip = Наклон
building-too-long-link = Для ссылки уровень слишком велик. { $said } Друг может перетащить этот файл в игру.
building-too-long-link-2 = для ссылки уровень слишком велик, и { $why }
building-trial = Испытание
building-turn = Поворот
building-turned-too-far = объект «{ $name }» повёрнут слишком сильно
building-two-four-parts = Искомые части: от двух до четырёх
building-unknown = в этой версии игры нет { $what } { $id }. Возможно, чертёж из более новой
building-untitled = Без названия
building-unwire = Отключить
building-watches-props-not = датчик «{ $taker }» следит за предметами, а «{ $giver }» — не предмет
building-where-it-goes =
    { $by_touch ->
        [true] Коснитесь места, где будет «{ $name }».
       *[false] Щёлкните там, где будет «{ $name }».
    }
building-win-cannot-shared = Этой победой не поделиться
building-wire = Провод
building-wire-needs-two = проводу нужны два разных объекта
building-wire-too-many = у объекта «{ $name }» лишний провод
building-wizard-starts-upright = маг начинает стоя
building-won-can-share = Уровень пройден, можно делиться.
building-won-ready-share = Пройден, можно делиться
building-would-not-fit = так не поместится
building-yes = Да

## calendar

calendar-today = Сегодня

## canvas

canvas-amount-runs = величина должна быть от { $least } до { $most }
canvas-axis = по осям
canvas-drag-pin-start =
    Потяните от контакта на «Старте» и отпустите или выберите часть слева.
    Заклятие — это форма, а за ней эффекты, которые она несёт.
canvas-drag-pin-start-let =
    Потяните от контакта на «Старте» и отпустите или нажмите «Новый узел».
    Заклятие — это форма, а за ней эффекты, которые она несёт.
canvas-drag-sideways-click = От { $least } до { $most } { $unit }. Тяните вбок или щёлкните и введите.
canvas-evenly = целиком
canvas-height = высота
canvas-length = длина
canvas-locked-discover-casting = Часть «{ $name }» под замком. Откройте её, сотворив из книги.
canvas-no-level-chosen = Если уровень не выбран, построенное держится, пока его не снимет «Эфир», а прочие эффекты — несколько секунд.
canvas-not-number = { $typed } — не число
canvas-nothing-redo = возвращать нечего
canvas-nothing-undo = отменять нечего
canvas-release-no-such = { $name }: в этой версии игры нет такой части.
canvas-same-stage = та же ступень
canvas-saved-spell = из библиотеки
canvas-saved-spell-cast = { $name }: сохранённое заклятие. Действует так, будто его узлы стоят здесь.
canvas-start = Старт
canvas-start-spell-whatever = Старт: заклятие — это всё, что подключено отсюда.
canvas-starts = запускает
canvas-trial-does-not = В этом испытании часть «{ $name }» запрещена.
canvas-unknown-part = неизвестная часть
canvas-width = ширина

## casting

casting-trial-does-not = В этом испытании часть «{ $name }» запрещена.

## category

category-casting = способ
category-effect = эффект
category-element = стихия
category-filter = фильтр
category-modifier = модификатор
category-path = путь
category-shape = форма
category-trigger = триггер

## cause

cause-broken-potion = разбитое зелье
cause-burning = возгорание
cause-burning-oil = горящее масло
cause-elements = разгул стихий
cause-falling-off = падение с края мира
cause-fireball = огнешар
cause-hard-knock = сильный удар
cause-long-fall = долгое падение
cause-melting = таяние
cause-own-spell = собственное заклятие
cause-poison = яд
cause-shock = разряд
cause-thorns = колючки
cause-trap = ловушка
cause-wet-lightning = молния по мокрому

## challenge

challenge-claims-but-replay = заявлено { $claimed }, а в повторе выходит { $found }
challenge-hands-more-than = в нём сдано больше одного заклятия
challenge-level-not-trial = его уровень — не испытание
challenge-replay-cannot-played = его повтор не воспроизводится: { $detail }
challenge-replay-does-not = в его повторе нет победы. Возможно, он из другой версии игры или уровня
challenge-replay-over-kb = его повтор больше { $most } КБ, а это предел для вызова
challenge-replay-over-minutes = его повтор длиннее { $most } мин, а это предел для вызова
challenge-score-out-range = его результат вне допустимых пределов
challenge-step-holds-key = на шаге { $number } нажата клавиша, которую игра не записывает
challenge-views-damaged = данные обзора в нём повреждены

## challenges

challenges-beat-my = Мой результат в «{ $title }» — { $mark }. Побейте его: { $link }
challenges-challenge-refused = вызов отклонён: { $problem }.
challenges-copied-challenge-beat = Скопирован вызов: побить ваш результат ({ $mark }). { $advice }
challenges-friend-can-paste = Друг вставит его через Ctrl+V в главном меню или на паузе.
challenges-letters-which-too = Символов в нём { $letters }, для некоторых чатов это слишком много.
challenges-level-not-installed = его уровень, { $title }, не установлен
challenges-send-friend = Отправьте его другу.

## clipboard

clipboard-browser-gave-no = браузер не передал текст
clipboard-browser-would-not = Браузер не дал игре скопировать текст. Он показан в поле: скопируйте его вручную.
clipboard-cannot-copy = Не удалось скопировать: { $reason }
clipboard-clipboard-holds-no = в буфере обмена нет текста

## clips

clips-browser-asked-download = Он передан браузеру на скачивание.
clips-clip-being-saved = Клип уже сохраняется.
clips-clip-not-saved = Клип не сохранён: { $problem }
clips-graphics-card-did = видеокарта не вернула кадр.
clips-it-is = Файл: { $path }
clips-nothing-been-recorded = Пока ничего не записано.
clips-page = Страница
clips-recording-clips-off = Запись для клипов выключена. Её можно включить в настройках.
clips-saved-clip = Клип сохранён. { $place }
clips-saving-clip = Клип сохраняется...
clips-site-does-not = этот сайт не даёт игре скачивать файлы.

## code

code-code-cut-short = код оборван или набран с ошибкой
code-code-newer-release = код из более новой версии игры

## commands

commands-page-copied-into = Страница переписана в книгу у вас в руке.

## context

context-riddle-answered-page = На загадку отвечают страницей, поэтому редактор закрыт.

## contrast

contrast-became = «{ $new }» вместо «{ $old }»
contrast-gained = Добавилось: { $word }
contrast-level = { $dial }: с { $from } до { $to }
contrast-lost = Пропало: { $word }
contrast-something-unknown = нечто неизвестное

## count

count-most-1-shape = Не больше 1 формы за взмах
count-most-shapes-cast = Форм за взмах: не больше { $shapes }
count-most-shapes-cast-rest = Форм за взмах: не больше { $most_shapes }, остальные погаснут
count-no-shapes = Форм нет
count-shapes-cast-one = Форм за взмах: { $shapes } при одной цели, при многих — больше, до { $most_shapes }

## crash

crash-crashed = В Marginalia произошёл сбой. Ваша башня осталась такой, как при последнем сохранении, а оно было только что.
crash-details = Подробности — в файле { $file }
crash-graphics = Игре Marginalia нужен OpenGL 3.3, но здесь он недоступен. Может помочь обновление видеодрайвера. На удалённом рабочем столе или в виртуальной машине его может не быть вовсе.

## date

date-day = { $day } { date-month } { $year }
date-month =
    { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
date-riddle-of-day = Загадка на { $day }
date-riddles-of-month = Загадки { date-month } { $year }
date-today = { $day } { date-month }. { $about }

## day

day-day-written-like = дату пишут так: 2027-01-31, а { $typed } — не дата

## dial

dial-direction = направление
dial-duration = срок
dial-power = мощь
dial-range = дальность
dial-size = размер
dial-speed = скорость

## dialogs

dialogs-already = { $path } уже существует
dialogs-exported = Экспортировано в { $path }.
dialogs-exported-2 = Экспортировано как { $name }.
dialogs-exported-look-downloads = Экспортировано как { $name }. Ищите в загрузках.
dialogs-levels = Уровни
dialogs-no-file-chosen = файл не выбран
dialogs-text = Текст
dialogs-towers = Башни

## direct

direct-spell-acts-book = Это заклятие действует на книгу. Сначала возьмите её.

## disk

disk-games-data-folder = папки data нет ни рядом с программой, ни здесь. Если игра была в zip-архиве, сначала распакуйте его целиком
disk-larger-than-limit = размер больше предела в { $limit } МБ
disk-not-saved-utf = файл сохранён не в UTF-8: { $error }

## editor

editor-add-node = Новый узел
editor-add-none = Не надо
editor-cannot-cast-until = Пока это не исправлено, сотворить нельзя
editor-cannot-cast-until-discover = Не сотворить, пока вы не откроете часть «{ $name }»
editor-close = Закрыть
editor-copied-text-spells = Скопировано текстом, вместе с заклятиями, на которые оно ссылается.
editor-copy-code = Копировать код
editor-copy-link = Копир. ссылку
editor-delete = Удалить
editor-delete-library = Удалить { $name } из библиотеки?{ $users }
editor-deleted-library-undo = Удалено из библиотеки. «Отмена» его вернёт.
editor-draft-error-wand = В черновике ошибка, поэтому в палочке осталось прежнее заклятие.
editor-draft-library = Ваш черновик в библиотеке под именем { $name }.
editor-draft-part-not = В черновике есть не открытая вами часть, поэтому в палочке осталось прежнее заклятие.
editor-draft-part-trial = В черновике есть часть, запрещённая в этом испытании, поэтому в палочке осталось прежнее заклятие.
editor-drag-pans-pinch = Тяните для сдвига, щипок меняет масштаб, «Показать всё» вмещает всё заклятие.
editor-drag-pin-wire = Тяните провод от контакта. Касайтесь строк узла, чтобы их задать. Щипок — масштаб.
editor-equip-close = Применить и закрыть
editor-error-now-wand = В заклятии { $name } теперь ошибка, поэтому палочка пуста.
editor-example = Например: { $spell }.
editor-full-speed = Быстро
editor-glass-cannot-show = Линза не показывает части под замком.
editor-glass-waits-until = Линза ждёт, пока ошибку исправят.
editor-hide = Скрыть
editor-ink = { $shapes }. Чернила: { $ink }
editor-layout = Вариант { $layout }
editor-library-another-spell = В библиотеке уже есть заклятие { $name }. Заменить его этим?{ $users }
editor-more = ещё { $count }
editor-no-longer-library = Заклятия { $name } больше нет в библиотеке, поэтому палочка пуста.
editor-no-other-spell = Других сохранённых заклятий нет.
editor-nodes-out-view = Узлов за краем: { $unseen }. { $to_see }
editor-none-allowed-trial = Всё, что у вас есть, в этом испытании запрещено.
editor-none-yet-cast = Пока пусто. Колдуйте из книги, чтобы что-нибудь открыть.
editor-nothing-know-matches = Среди известного вам такого нет.
editor-nothing-pasted = ничего не вставлено: { $reason }
editor-opened-library-had = Открыто. Всё это в библиотеке уже было.
editor-pasted-saved-library = Вставлено и сохранено в библиотеке.
editor-pasted-spells-into = В библиотеку вставлено заклятий: { $added }.
editor-pasted-spells-library = Вставлено заклятий: { $added } из { $pasted }. Уже было в библиотеке: { $known }.
editor-pause = Пауза
editor-play = Дальше
editor-renamed-references-keys = Переименовано. Ссылки, клавиши и палочка в курсе.
editor-replace = Заменить
editor-right-drag-pans = ПКМ — сдвиг, колесо — масштаб, пробел — новый узел, Delete — удалить, Ctrl+D — дублировать.
editor-right-drag-pans-wheel = ПКМ — сдвиг, колесо — масштаб, «Показать всё» вмещает всё заклятие.
editor-saved = Сохранено.
editor-saved-spell-cast = Сохранённое заклятие. Действует так, будто его узлы стоят здесь.
editor-show = Показать
editor-slow = Медленно
editor-spell-cast-here = Здесь заклятие творится, пока вы его собираете. Укажите на часть, чтобы увидеть пример.
editor-tap-node-remove = сначала коснитесь узла, который надо удалить
editor-trial-does-not = В этом испытании часть «{ $name }» запрещена
editor-untitled = Без названия
editor-users-broken =
    { $count ->
        [1] Его использует заклятие { $names }, и без него оно не сработает.
       *[other] Его используют заклятия { $names }, и без него они не сработают.
    }
editor-users-replaced =
    { $count ->
        [1] Его использует заклятие { $names }, и оно станет творить новое взамен.
       *[other] Его используют заклятия { $names }, и они станут творить новое взамен.
    }

## endings

endings-back-checkpoint-after = Вы снова у точки возврата. Причина: { $cause }.
endings-deaths-along-way = Смертей по дороге: { $deaths }
endings-died = Причина смерти: { $cause }
endings-discovered-parts-magic = Вы открыли частей магии: { $parts_found } из { $count }.
endings-undo-last-cast = Отменить последний взмах

## events

events-cannot-opened = Не удаётся открыть «{ $title }»: { $cause }
events-level-leads-not = Уровень, куда ведёт этот путь, не установлен.
events-level-were-no = Уровень, где вы были, больше не установлен.

## examination

examination-failed-layouts =
    { $count ->
        [1] Вариант { $layouts }: { $reason }
       *[other] Варианты { $layouts }: { $reason }
    }
examination-faster = Быстрее
examination-hand = Сдать
examination-last-time = { $layout } В прошлый раз: { $result }
examination-layout = Вариант { $layout } из { $layouts }.
examination-layouts = Варианты
examination-skip = К итогу
examination-slower = Медленнее

## excuse

excuse-nothing-that-the-heeds-came-near-it = рядом не было ничего, что # замечает
excuse-the-ended-before-the-command-make-it-sticky-or-still = # исчезает раньше команды; добавьте «Липучку» или «На месте»
excuse-the-never-bounced = # ни разу не отскакивает

## figures

figures-draw-calls-live = Отрисовок { $draw_calls }   Активных форм { $live_shapes }
figures-frame-ms-tick = Кадр { $frame_milliseconds } мс   Такт { $tick_milliseconds } мс  {" "}

## file

file-a-blueprint = чертёж
file-a-built-level = построенный уровень
file-a-challenge = вызов
file-a-list-of-packs = список наборов
file-a-pack-s-manifest = манифест набора
file-a-page = страница
file-a-saved-tower = сохранённая башня
file-a-settings-file = файл настроек
file-a-spell = заклятие
file-a-spell-file = файл заклятий

## fizzle

fizzle-already-where-aim = Вы и так там, где вы есть. Цельтесь куда-нибудь ещё.
fizzle-cast-is-spent = Один взмах не всесилен. Остальное гаснет.
fizzle-fixed-place-no = Это закреплено: заклятием не сдвинуть, не изменить в размере и не скопировать.
fizzle-glue-does-not = Магов клей не берёт. Всё дело в мантии.
fizzle-hinge-needs-thing = Шарниру нужен предмет, который касается другого или стены.
fizzle-made-already-another = Оно уже из этого сделано. Другая мощь — другой материал.
fizzle-no-free-spot = Поблизости нет свободного места для скачка.
fizzle-no-room-another = Для ещё одной копии нет места.
fizzle-no-room-grow = Тут некуда расти.
fizzle-no-room-slab = Для плиты там нет места.
fizzle-no-room-stand = Там негде встать.
fizzle-no-room-two = Вам двоим слишком тесно, чтобы меняться местами.
fizzle-no-spring-long = Таких длинных пружин не бывает.
fizzle-not-moved-lately = Оно давно не двигалось, откатывать нечего.
fizzle-nothing-mend-mending = Там нечего чинить. Починка — для предметов и для того, что только что сломалось.
fizzle-one-enough-wizard = Вас и в одном экземпляре хватает. Маги не копируются.
fizzle-too-attached-being = Вы слишком привязаны к своей плоти.
fizzle-too-many-joints = Башня выдержит лишь 200 соединений на клею, шарнирах и пружинах.
fizzle-wizard-cannot-part = Маг не может быть винтиком в машине.

## full

full-stop = { $text }.

## glyph

glyph-coil = Виток
glyph-crown = Корона
glyph-ember = Уголёк
glyph-eye = Око
glyph-gale = Шквал
glyph-key = Ключ
glyph-moon = Луна
glyph-root = Корень
glyph-thorn = Шип
glyph-tide = Прилив

## guide

guide-above = , выше вас
guide-add-different-glyph = Добавьте другой глиф. Каждый новый даёт заклятию ещё одну часть.
guide-aim-something-cast = Прицельтесь во что-нибудь и колдуйте: { $key }.
guide-aim-something-press = Прицельтесь во что-нибудь и нажмите { $key }.
guide-below = , ниже вас
guide-book-holds-spell = В книге заклятие. Посмотрите на неё и нажмите { $take }, чтобы взять.
guide-book-left-hand = Книга уже не в руке. Нажмите { $take }, чтобы призвать её.
guide-can-read-chart = Теперь вы умеете читать карту. Повернитесь к надписи «Зеркало» и войдите в него: там ждёт загадка.
guide-cast-see-what = Сотворите его и посмотрите, что выйдет: { $key }.
guide-chart-now-press = Теперь это на вашей карте. Нажмите { $open }, чтобы взглянуть.
guide-left-stick = левый стик
guide-m-away = в { $metres } м{ $floor }
guide-marks-add-up = Знаки складываются. Выберите глиф «{ $glyph }», чтобы увидеть его карту, и нарисуйте знак там, где «{ $name }».
guide-page-both-parts = На этой странице обе части. { $seal }
guide-parts-found-yours = Найденные части теперь ваши. Нажмите { $key }, чтобы соединить их.
guide-pick-glyph-point = Выберите глиф ({ $key }), укажите на страницу и нажмите { $cast }.
guide-point-page-press = Укажите на страницу и нажмите { $glyph_keys }, чтобы нарисовать глиф.
guide-press-move-mark = Нажмите { $open } и сдвиньте знак: другая страница — другое заклятие.
guide-press-open-book = Нажмите { $open }, чтобы открыть книгу в руке.
guide-press-seal = Нажмите { $key }, чтобы запечатать.
guide-seals-lock-door = Дверь заперта печатями. Посмотрите на любую — она даст намёк. Или нажмите { $journal }: там список.
guide-spot-chart-now = Эта точка теперь на карте. Перетащите знак подальше, в пустую точку.
guide-tap-page-draw = Коснитесь страницы, чтобы нарисовать глиф.
guide-try-spell-then = Опробуйте заклятие. Затем войдите в зеркало: там ждёт испытание.
guide-walk-book-left = Подойдите к книге (левый палец), посмотрите на неё (правый) и нажмите { $open }.
guide-walk-book-look = Подойдите к книге ({ $walk }), посмотрите на неё и нажмите { $open }.
guide-where-mark-stands = Что даст знак, зависит от его места. { $seal }
guide-where-marks-stand = Заклятие зависит от того, где стоят знаки. Нажмите { $open }, чтобы запечатать.

## hud

hud-book = Ваша книга — { $place }.
hud-book-hand = Книга в руке
hud-call-book = Призвать книгу
hud-carry = Нести
hud-cast = Взмах
hud-cast-find-out = Сотворите — и узнаете.
hud-cast-find-out-marks = Сотворите — и узнаете. Соприкасаясь, знаки дают лигатуру и теряют свои части.
hud-chart = Карта: { $glyph }
hud-close-seal = Запечатать
hud-discovered = Открыто { $found } из { $count }
hud-drag-mark = Тянуть знак
hud-draw-drag-mark = Рисовать или тянуть знак
hud-drop-throw = Уронить, метнуть
hud-effect-seconds = { $name }  { $seconds } с
hud-erase = Стереть
hud-every-glyph-yours = Все глифы ваши
hud-find-spellbook-take = Найдите книгу заклятий и возьмите её.
hud-goes = по пути
hud-hold-carry = Зажать: нести
hud-hold-cast = Зажать: колдовать
hud-hold-charge = Зажать: зарядка
hud-journal = Дневник
hud-left = ещё { $count }
hud-let-go-drop = Отпустить: уронить, метнуть
hud-look-around = Обзор
hud-mirror = Зеркало
hud-more = И ещё { $more }
hud-more-new-glyph = Ещё { $count } до нового глифа
hud-no-spell-hand = Заклятия в руке нет
hud-nothing-yet-point = Пока пусто. Укажите на страницу и нарисуйте глиф.
hud-open = Открыть
hud-page-empty-open = Страница пуста. Откройте книгу и рисуйте.
hud-page-will-cast = Страница сотворит
hud-pages-far = Ваши страницы
hud-pick-glyph = Выбрать глиф
hud-put-down = Положить
hud-seal = Печать
hud-seals-new-glyph = Печатей до нового глифа: { $count }
hud-set-off = Пуск
hud-spell-editor = Редактор
hud-spellbook = Книга заклятий
hud-start-stop = Вкл. или выкл.
hud-stroke-changed-nothing = Этот штрих ничего не изменил.
hud-take-up = Взять
hud-undiscovered = Не открыто
hud-where-ends = в конце
hud-where-hits = в месте удара
hud-where-kills = где убьёт
hud-wire-one-spell = Соберите его в редакторе.

## journal

journal-all-pages = Все страницы
journal-chart = Карта
journal-chart-spots = Карта глифа «{ $name }», точек: { $charted } из { $count }
journal-close = Закрыть
journal-discovered-point-part = Открыто { $parts_found } из { $count }. Укажите на часть или печать, чтобы прочесть о ней. Выберите часть, чтобы её нарисовать.
journal-draw-held-book = Нарисовать в книге: { $name }
journal-glyph-drawn-more = {" "}Глиф, нарисованный несколько раз, может дать росчерк.
journal-margins = Поля ({ $count })
journal-mark-charts-spot = Сотворите знак, и его точка появится на карте. Знаки, стоящие врозь, сохраняют смысл. Соприкасающиеся — нет.
journal-marks-stand-apart = Знаки, стоящие врозь, сохраняют смысл. Соприкасаясь, два глифа дают лигатуру:
journal-not-discovered-yet = Ещё не открыто: { $count }.{ $hint }
journal-note = Заметка { $number }
journal-nothing-far = Пока ничего.
journal-one-somewhere-under =
    Где-то под кляксой — один знак «{ $name }».

    С ним страница творит вот что: { $casts }.
journal-page-number = Страница { $number }.
journal-page-one-mark = Сотворите страницу с одним знаком, и его точка появится на карте. Несколько знаков в этой башне читаются вместе.
journal-pages = Страницы
journal-some-need-glyph = {" "}Некоторым нужен свой глиф: { $names }.
journal-some-of-all = { $count } из { $all }
journal-something-yet-find = нечто, вами ещё не найденное
journal-starred-only = Со звездой
journal-times =
    { $times ->
        [few] { $cause } ({ $times } раза)
       *[other] { $cause } ({ $times } раз)
    }

## key

key-backspace = Backspace
key-click = ЛКМ
key-enter = Enter
key-escape = Escape
key-left-button = Левая кнопка
key-middle-button = Средняя кнопка
key-pad-down = D-pad вниз
key-pad-left = D-pad влево
key-pad-right = D-pad вправо
key-pad-up = D-pad вверх
key-right-button = Правая кнопка
key-shift = Shift
key-space = Пробел
key-tab = Tab
key-view = View

## language

language-decimal-mark = ,
language-name = Русский
language-unreadable = { $file } читается не полностью: { $problem }

## leashes

leashes-tether-snapped-something = Привязь лопнула. Ей что-то помешало.

## level

level-bell-pull = Шнур звонка
level-daily = Она одна для всех. Все искомые части — на картах разных глифов.
level-lever = Рычаг
level-mirror = Зеркало
level-no-task = Догадайтесь, что от вас нужно.
level-pull = Дёрнуть
level-read = Читать
level-scrap = Обрывок полей
level-tidy-the-tower = Прибрать башню

## levels

levels-by = Автор: { $author }
levels-fewest-casts = Минимум взмахов
levels-fewest-shapes = Минимум форм
levels-finished = Завершён
levels-go = Дальше
levels-least-ink = Минимум чернил
levels-not-proved = Не доказан
levels-not-yet-proved = Ещё не доказан
levels-not-yet-solved = Ещё не решена. Страниц: { $count }
levels-not-yet-visited = Вы здесь не были
levels-pack-kept-but = Набор оставлен как есть, но не читается: { $problem }
levels-play = Играть
levels-proved = Доказан
levels-seals-broken = { $state }. Снято печатей: { $broken } из { $all }
levels-seals-broken-2 = { $state }. Снято печатей: { $broken }
levels-seconds = Секунды
levels-solved-pages-fewest = Решена. Страниц: { $pages }. Минимум знаков: { $marks }
levels-version = Из набора «{ $title }», версия { $version }
levels-visited = Вы здесь были
levels-won-pars-met = Победа. { $bests }Выполнено норм: { $met }

## library

library-after-trigger-acts = после триггера действует как «Себе: разово»
library-amount-one-number = величина здесь — одно число; три бывает только у «Размера»
library-amount-range =
    { $is_whole ->
        [true] величина должна быть целым числом от { $least } до { $most }, а не { $found }
       *[false] величина должна быть от { $least } до { $most }, а не { $found }
    }
library-amount-too-large = величина слишком велика для числа
library-another-spell-already = это имя уже занято другим заклятием
library-canvas-holds-most = предел узлов на холсте — { $most }
library-counts-triggers-events = узел считает события триггера, поэтому в первой ступени ничего не делает
library-did-mean = ; может быть, { $near }?
library-does-nothing-without = без части «{ $name }» ничего не делает; добавьте её
library-draft-cannot-put = черновик не удаётся отложить: { $detail }
library-earlier-spell-same = выше уже есть заклятие с таким именем
library-holds-no-spell = там нет заклятий
library-lasts-never-fires = срок { $shape } — { $life } с, и триггер не успеет сработать; сократите таймер или добавьте «Срок»
library-level-other-than-3 = уровень «{ $dial }», отличный от 3
library-library-holds-most = предел заклятий в библиотеке — { $most_spells }
library-means-nothing = ничего не значит для { $subject }
library-means-nothing-which = ничего не значит для { $subject }: она не может двигаться
library-means-nothing-which-no = ничего не значит для { $subject }: предметы её не останавливают
library-means-nothing-which-stays = ничего не значит для { $subject }: она стоит на месте; задайте ей путь
library-name-most-letters = предел букв в имени — { $longest_name }
library-never-fires-which = никогда не сработает для { $subject }: она не остаётся в мире
library-no-nodes-does = в нём нет узлов, поэтому оно ничего не делает
library-no-spell-named = нет заклятия с именем { $name }{ $near }
library-no-such-part = такой части нет; сохранённое заклятие записывают через "ref"
library-no-such-part-2 = такой части нет{ $near }
library-node-either-part = у узла должно быть либо "part", либо "ref"
library-nothing-follows-starts = за ним ничего нет, поэтому он ничего не запускает
library-nothing-pasted = ничего не вставлено: { $detail }
library-only-first-stage = палочкой творится только первая ступень, поэтому здесь узел ничего не делает
library-only-shapes-effects = "levels" бывает только у форм и эффектов
library-only-trigger-takes = "then" бывает только у триггера
library-open-saved-spell = сначала откройте сохранённое заклятие
library-reference-takes-no = у ссылки не бывает величины, "levels" и "then"; ставьте модификаторы после неё
library-references-form-cycle = ссылки образуют цикл: { $detail }; удалите одну из них
library-references-form-cycle-remove = ссылки образуют цикл: { $name } -> { $name }; удалите эту
library-save-spell-first = сначала сохраните заклятие
library-spell = заклятие { $detail }: { $second }
library-spell-2 = заклятие { $spell }:{" "}
library-spell-error = в том заклятии ошибка: { $detail }
library-spell-most-nodes = предел узлов в заклятии — { $most }, считая узлы по ссылкам
library-spell-needs-name = заклятию нужно имя
library-spell-node = заклятие { $spell }, узел { $number } ({ $label }):{" "}
library-spell-node-2 = заклятие { $spell }, узел { $number }:{" "}
library-spells-limit = заклятий там { $detail }, а предел — { $most_spells }
library-stage-already-remove = у этой ступени уже есть { $kind } «{ $first }»; удалите лишнее или поставьте между ними триггер
library-stage-no-effect = у этой ступени нет эффекта, который достался бы вам; добавьте его
library-stage-no-shape = ступени без формы
library-takes-no-amount =
    { $is_shape ->
        [true] величина здесь не задаётся; укажите "levels" или добавьте узел «Размер»
       *[false] величина здесь не задаётся
    }
library-the-shape = формы «{ $name }»
library-triggers-nest =
    { $with_references ->
        [true] предел вложенности триггеров — { $most }, считая триггеры по ссылкам
       *[false] предел вложенности триггеров — { $most }
    }
library-type-new-name = сначала введите новое имя
library-wire-runs-output = провод идёт от выхода ко входу
library-wire-would-make = этот провод замкнёт петлю; для повторения есть «По таймеру» и «Поток»

## limit

limit-casts = взмахов
limit-loose-props = незакреплённых предметов
limit-parts = частей
limit-replays = повторов
limit-things = объектов
limit-things-in-one-heap = объектов в одной куче
limit-wires = проводов

## links

links-code-missing-cut = код в ней отсутствует или оборван
links-copied-code =
    { $what ->
        [page] Код этой страницы скопирован, его можно вставить в игру.
       *[spell] Код этого заклятия скопирован, его можно вставить в игру.
    }
links-copied-link =
    { $what ->
        [page] Ссылка на эту страницу скопирована. Её можно и вставить в игру.
       *[spell] Ссылка на это заклятие скопирована. Её можно и вставить в игру.
    }

## list

list-and = { $most } и { $last }
list-of-sentences = .{" "}
list-separator = ,{" "}

## measure

measure-casts = Взмахи
measure-ink = Чернила
measure-seconds = Секунды
measure-shapes = Формы

## mode

mode-apprentice = Ученик
mode-archmage = Архимаг

## name

name-and-text = { $name }: { $text }

## pack

pack-error-cut-short-damaged = файл оборван или повреждён. Скачайте его заново
pack-error-damaged = файл повреждён: { $detail }
pack-error-empty = файл пуст
pack-error-file-cannot-unpacked = файл { $path } в нём не распаковывается: { $detail }
pack-error-file-missing = в нём нет файла { $detail }
pack-error-holds-shader-which = в { $detail } есть шейдер, а в наборе их быть не может
pack-error-images-million-pixels = в его изображениях { $count } млн пикселей, а предел — { $most }
pack-error-instance-file-no = в { $detail } есть экземпляр файла, который не является префабом
pack-error-kind-file-pack = { $detail } — файл такого типа, какого в наборе быть не может
pack-error-larger-than-mb = файл больше { $most } МБ, а это предел для набора
pack-error-level-not-scene = уровень { $detail } — не сцена
pack-error-lies-within-more = { $path } вложен в префабы глубже предела ({ $most })
pack-error-manifest-no-proper = в манифесте нет правильного id для { $detail }
pack-error-more-than-files = файлов в нём больше { $most_files }, а это предел для набора
pack-error-more-than-nodes = узлов в { $path } больше { $most }
pack-error-not-pack-but = это не набор, а какой-то другой файл
pack-error-prefab-contains-itself = префаб { $detail } содержит сам себя
pack-error-same-id-another = у { $detail } тот же id, что у другого файла
pack-error-shader-which-pack = { $detail } — шейдер, а в наборе их быть не может
pack-error-two-files-named = в нём два файла с именем { $name }
pack-error-unpacks-mb-limit = после распаковки выйдет { $size } МБ, а предел для набора — { $most } МБ
pack-error-uses-asset-missing = { $detail } использует ресурс с id { $second }, которого нет ни в наборе, ни в игре
pack-error-zip-but-not = это zip-архив, но не набор: в нём нет { $manifest }

## packs

packs-also-version-pack = У вас есть ещё версия { $version } набора с таким именем
packs-can-play-until = в «{ $title }» можно играть до выхода, но сохранить набор не удалось: { $error }
packs-cannot-removed = удалить не удалось: { $error }
packs-file-been-renamed = его файл переименован
packs-installed = Набор «{ $title }» установлен.
packs-no-file-chosen = файл не выбран
packs-nothing-installed = из { $name } ничего не установлено: { $reason }.
packs-now-version-progress = Набор «{ $title }» теперь версии { $version }. Ваш прогресс сохранён.
packs-pack-removed = Набор удалён.
packs-put-one-place = { $doubt } Поставить эту взамен?
packs-remove = Удалить
packs-remove-all-levels =
    Удалить набор «{ $title }» и все его уровни?

    Ваш прогресс в них сохранится на случай, если вы установите его снова.
packs-remove-scores-kept =
    Удалить «{ $title }»?

    Ваши результаты сохранятся на случай, если вы снова откроете ссылку.
packs-removed-pack-name = Вы удаляли набор с таким именем
packs-replace = Заменить
packs-update = Это обновление
packs-version-version = У вас версия { $old } набора «{ $title }», а это версия { $version }.
packs-version-which-may =
    Это версия { $version } набора «{ $title }». { $other }, но его автор мог быть другим.

    Это обновление того набора? Если да, оно займёт его место и получит его прогресс. Если нет, наборов будет два.

## pause

pause-back-building = К постройке
pause-build-trial = Создать испытание
pause-carry = Нести
pause-cast = Взмах
pause-choose-saved-spell = Выбрать сохранённое заклятие
pause-copy = Копировать
pause-copy-link = Копир. ссылку
pause-draw-glyph-open = Нарисовать глиф на открытой странице
pause-journal = Дневник
pause-jump = Прыжок
pause-open-close-book = Открыть или закрыть книгу
pause-restart-riddle = Загадку заново
pause-restart-trial = Испытание заново
pause-run = Бег
pause-save-last-8 = Сохранить последние 8 секунд
pause-set-off-waiting = Пуск ждущих заклятий
pause-spell-editor = Редактор
pause-take-up-put = Взять или положить книгу
pause-tidy-level = Прибрать уровень
pause-tidy-tower = Прибрать башню
pause-towers-seed = Сид этой башни: { $full_seed }
pause-undo-last-cast = Отменить последний взмах
pause-walk = Ходьба

## player

player-leave-helm = Оставить штурвал
player-take-helm = Встать к штурвалу

## proof

proof-broke-nothing = { $noun } ничего не ломает
proof-did-not-fire = срабатываний было меньше { $every }
proof-ended-before-timer = { $noun } исчезает раньше своего таймера
proof-glass-began-again = линза начинает заново раньше, чем исчезает { $noun }
proof-glass-began-again-before = линза начинает заново раньше, чем истекает задержка
proof-hit-nothing = { $noun } ни во что не попадает
proof-hit-only-walls = { $noun } попадает только в стены
proof-met-nothing-passes = { $noun } не встречает ничего, что прошло бы фильтры
proof-never-bounced = { $noun } ни разу не отскакивает
proof-no-room-another = для ещё одной формы не было места
proof-no-thing-where = там, где началась ступень, не было предмета
proof-stage = ступень

## proving

proving-wizard-died = Тот маг погиб. Причина: { $cause }.

## puzzle

puzzle-finished = Завершено
puzzle-finished-2 = Вы завершили «{ $title }».
puzzle-glass-cold-hard = Стекло холодное и твёрдое. Что-то здесь должно его открыть.
puzzle-leads-level-not = Оно ведёт на уровень, который не установлен.
puzzle-one-more-seal = Дрогнула ещё одна печать, но ей нужен отдельный взмах.
puzzle-out-order = Не по порядку
puzzle-seal-another-floor = На другом этаже дрогнула печать, но она хочет видеть вас за работой.
puzzle-somewhere-below-something = Где-то внизу что-то принимается мести пол.
puzzle-starts-again-first = { $slip }. Всё сначала.
puzzle-too-slow = Слишком поздно
puzzle-too-soon = Слишком рано
puzzle-undo-tidy-try = { $objection } Отмените взмах или приберитесь и попробуйте снова.
puzzle-walk = Шагните внутрь, а там — «{ $title }».
puzzle-will-not-go = Обратно не идёт.

## quality

quality-high = Высокое
quality-low = Низкое
quality-medium = Среднее

## receiving

receiving-authors-win-been = Победа автора воспроизведена, так что уровень проходим.
receiving-level-refused = уровень отклонён: { $problem }.
receiving-not-proved = Не доказан
receiving-proved = Доказан
receiving-win-came-does = Приложенная победа здесь не подтвердилась. Попробовать всё равно можно.

## refresh

refresh-built-level-not = Построенный уровень не сохранён: { $trouble }.
refresh-not-saved-export = Не сохранено: { $trouble }. Чтобы не потерять башню, экспортируйте её из меню паузы.
refresh-opening-level = Уровень открывается...

## requests

requests-journal = Из дневника
requests-read-them-afresh = Прочесть заново

## riddle

riddle-all-found = Всё найдено.
riddle-all-found-if = Всё найдено. Если не выходит, сотрите лишние знаки или нажмите { $restart } и прицельтесь снова.
riddle-all-found-more = Всё найдено. Чем больше знаков глифа, тем сильнее его часть.
riddle-cast-page = Сотворите страницу: { $cast }.
riddle-marks =
    { $count ->
        [one] { $count } знак
        [many] { $count } знаков
       *[other] { $count } знака
    }
riddle-pages =
    { $count ->
        [one] { $count } страница
        [many] { $count } страниц
       *[other] { $count } страницы
    }
riddle-press-call-book = Нажмите { $take }, чтобы призвать книгу.
riddle-press-draw-mark = Нажмите { $open } и нарисуйте знак где угодно.
riddle-press-move-mark = Нажмите { $open } и сдвиньте знак или нарисуйте новый. «Горячо» — искомая часть рядом. «Холодно» — далеко или глиф не тот.
riddle-result = Загадка Marginalia на { $day }: { $score }
riddle-wanted = Ищем
riddle-wanted-page = Ищем, страница { $number }

## running

running-nothing-undo = Отменять нечего.

## runtime

runtime-air-holds-only = В воздухе форм помещается не больше { $most_live_shapes }. Остальные гаснут.
runtime-too-many-stages = Слишком много ступеней ждёт запуска. Остальные гаснут.

## saves

saves-browser-clearing-site = этот браузер. Очистка данных сайта их удалит, так что экспортируйте те, которыми дорожите
saves-effects-volume = Громкость эффектов
saves-field-view = Угол обзора
saves-fullscreen = Во весь экран
saves-game-speed = Скорость игры
saves-interface-scale = Масштаб интерфейса
saves-invert-up-down = Инверсия по вертикали
saves-lower-when-slow = Снижать, если тормозит
saves-marginalia-home-not = MARGINALIA_HOME — не путь к папке: { $error }
saves-master-volume = Общая громкость
saves-memory-until-game = память, до выхода из игры
saves-missing = файла нет
saves-music-volume = Громкость музыки
saves-no-user-folder = у вас нет папки пользователя; укажите папку в MARGINALIA_HOME
saves-off = Выкл.
saves-on = Вкл.
saves-out-of-range = «{ $name }»: указано { $value }, а должно быть от { $least } до { $most }
saves-packs-cannot-kept = наборы нельзя хранить здесь: { $name }
saves-quality = Качество
saves-record-clips = Запись для клипов
saves-reduced-flashes = Меньше вспышек
saves-reduced-motion = Меньше движения
saves-sensitivity = Чувствительность
saves-toggle-carry = Нести без удержания
saves-toggle-held-spells = Колдовать без удержания
saves-toggle-run = Бег без удержания
saves-usual = Обычный
saves-vsync = Vsync
saves-writing-cut-off = запись оборвалась

## score

score-casts =
    { $count ->
        [one] { $count } взмах
        [many] { $count } взмахов
       *[other] { $count } взмаха
    }
score-ink = { $count } ед. чернил
score-seconds = { $count } с
score-shapes =
    { $count ->
        [one] { $count } форма
        [many] { $count } форм
       *[other] { $count } формы
    }

## seed

seed-no-edition-release = издания { $edition } нет; в этой версии игры есть издания с 1 по { $newest_edition }
seed-seed-whole-number = сид — это целое число длиной до 19 цифр, а не { $typed }

## settings

settings-also = Также: { $rival }
settings-begin-wake-up = Начать или очнуться
settings-draw = Рисовать: { $name }
settings-everything-came = Всё стало как было вначале.
settings-left-no-change = { $problem }. Файл оставлен как есть, и изменения не сохранятся, пока вы не сбросите настройки.
settings-open-close-use = Открыть, закрыть, нажать
settings-press-one = Нажмите
settings-put-every-setting = Вернуть все настройки, клавиши и кнопки к исходным?
settings-reset-all = Сбросить всё
settings-reset-lasts-only = сброс действует только до выхода: { $error }
settings-settings-last-only = настройки действуют только до выхода: { $error }
settings-skip-ask-hints = Скрыть/показать советы
settings-spell = Заклятие { $number }
settings-spell-editor = Редактор
settings-take-up-book = Взять книгу
settings-try-build-draft = Черновик: играть/строить
settings-unreadable = Настройки не читаются

## sharing

sharing-book-clasped-shut = эта книга застёгнута, и заклятие в ней своё.
sharing-book-hand-page = Страницу из книги у вас в руке вы ещё не творили, поэтому в дневнике её нет. Заменить её?
sharing-copied-new-tower = Скопировано. Новая башня с этим сидом читает страницы так же, как ваша.
sharing-devices-clock-not = по часам этого устройства день { $day } по UTC ещё не настал.
sharing-hold-no-book = у вас в руке нет книги. Закройте дневник, посмотрите на книгу и нажмите { $take }.
sharing-no-page-found = из известных вам глифов не нашлось страницы, которая творит это здесь.
sharing-no-riddle-opened = загадка не открыта: { $problem }
sharing-nothing-pasted-leave = ничего не вставлено: сначала выйдите из загадки.
sharing-page = Со страницы
sharing-page-casts-nothing = эта страница ничего не творит
sharing-riddles-chart-does = на карте этой загадки такого пока нет.
sharing-seed-box-choose = Сид уже в поле. Выберите Ученика или Архимага, чтобы заложить с ним башню.
sharing-spell-came-link = В ссылке было заклятие. Оно откроется, когда вы войдёте в башню.
sharing-what-page-casts = Вот что эта страница творит в башне, где её нарисовали.
sharing-write-over = Заменить

## sitting

sitting-died = Вы погибли. Причина: { $cause }.
sitting-spell-ended-task = Заклятие иссякло, а задача не выполнена.
sitting-task-not-done = Задача не выполнена за { $seconds } с.
sitting-wand-did-not = Палочка его не сотворила.
sitting-won = Победа за { $seconds } с.

## tab

tab-casting = Способы
tab-effect = Эффекты
tab-element = Стихии
tab-filter = Фильтры
tab-modifier = Модиф-ры
tab-path = Пути
tab-shape = Формы
tab-spell = Заклятия
tab-trigger = Триггеры

## thumbs

thumbs-cast = Взмах
thumbs-hint = Совет
thumbs-open = Открыть
thumbs-put-down = Убрать
thumbs-set-off = Пуск
thumbs-take = Взять

## title

title-far = Пока { $pages }
title-five-minutes-book = Пять минут с книгой
title-release = Версия { $version }
title-save-cannot-read = Сохранение не читается. Узнайте, что можно сделать
title-seed-edition-harder = Это сид издания { $edition }, его труднее освоить.
title-solved = Решена: { $pages }
title-use-edition = Взять издание { $newest_edition }

## toasts

toasts-back-tower = Вы снова в башне
toasts-beat-friends = Побейте результат друга: { $mark }
toasts-challenge-refused = Вызов отклонён
toasts-discovered = Открыто: { $names }
toasts-go-try-door = Сходите подёргайте дверь.
toasts-holds-part-no = {" "}В нём есть часть, которой нет у других глифов.
toasts-holds-parts-no = {" "}В нём есть части, которых нет у других глифов.
toasts-journal-says-what = Что они делают, сказано в дневнике.
toasts-ligature = Лигатура: { $one } и { $other }
toasts-new-glyph = Новый глиф: { $name }
toasts-pick-open-page = Чтобы нарисовать, выберите его на открытой странице.
toasts-press-over-open = Чтобы нарисовать, нажмите { $key } над открытой страницей.
toasts-progress-kept = { $problem } Ваш прогресс там сохранён.
toasts-seal-broken = Печать снята: { $title }
toasts-seals-broken = Снято печатей: { $broken } из { $all }. { $next }
toasts-something-opened-nearby = Неподалёку что-то открылось.
toasts-something-wrong = Что-то не так
toasts-their-replay-been = Повтор друга проверен: результат честный.
toasts-way-shut = Путь закрыт
toasts-wherever-they-touch = Где бы они ни соприкоснулись, выйдет «{ $name }».

## tower

tower-list-back-tower = Она вернулась как башня { $slot }.
tower-list-can-brought-back = Её можно вернуть, пока вы не удалите другую или не понадобится место.
tower-list-cannot-brought-back = вернуть не удалось: { $error }
tower-list-cannot-deleted = удалить не удалось: { $error }
tower-list-days-ago =
    { $count ->
        [one] { $count } день назад
        [many] { $count } дней назад
       *[other] { $count } дня назад
    }
tower-list-delete = Удалить
tower-list-delete-tower-only =
    Удалить эту башню?

    { $title }{ $summary }

    Вернуть можно только последнюю удалённую башню.
tower-list-hours-ago =
    { $count ->
        [one] { $count } час назад
        [many] { $count } часов назад
       *[other] { $count } часа назад
    }
tower-list-just-now = только что
tower-list-minutes-ago =
    { $count ->
        [one] { $count } минуту назад
        [many] { $count } минут назад
       *[other] { $count } минуты назад
    }
tower-list-nickname =
    { $kind ->
       *[0] Кривая
        [1] Продувная
        [2] Свистящая
        [3] Замшелая
        [4] Падающая
        [5] Чернильная
        [6] Бессонная
        [7] Палёная
        [8] Сырая
        [9] Гудящая
        [10] Пыльная
        [11] Звёздная
        [12] Скрипучая
    } { $building ->
       *[0] вышка
        [1] башенка
        [2] цитадель
        [3] причуда
        [4] звонница
        [5] колокольня
        [6] голубятня
        [7] каланча
        [8] труба
        [9] игла
        [10] жёрдочка
    }
tower-list-no-room-keep = Вернуть её не получится: не хватило места.
tower-list-nothing-exported = ничего не экспортировано: { $problem }
tower-list-played = вы играли { $time }
tower-list-tower = Башня { $slot }
tower-list-tower-deleted = Башня удалена. { $outlook }
tower-list-unsaved-tower = Несохранённая башня
tower-list-where = { $tower }, вы здесь

## towers

towers-another-window-changed = Сохранение этой башни изменили в другом окне. Оно останется, а вы продолжите в копии — башне { $slot }.
towers-leave = Покинуть
towers-level-no-save = На этом уровне нет частей: { $missing }. В сохранении они останутся. Страницы творятся без них, а собранные заклятия их ждут.
towers-nothing-imported = ничего не импортировано: { $problem }
towers-now-two-towers = Теперь башен две
towers-pages-cast-what = Ваши страницы творят то же, что и раньше. Захотите перемен — выберите «{ $button }» в меню паузы.
towers-play = Играть
towers-play-last-good = Играть с последней целой копии
towers-save-kept-but = Сохранение оставлено как есть, но не читается: { $problem }
towers-seed-discoveries-seals = { $mode }, сид { $seed }. Открытий: { $found }, печатей: { $seals }, заклятий: { $count }
towers-some-parts-missing = Некоторых частей нет
towers-tower-cannot-opened = башня { $slot } не открывается: { $problem }
towers-tower-could-not =
    Башню, в которой вы сейчас, не удалось сохранить. Покинуть её и потерять всё, что сделано после сохранения?

    Чтобы ничего не потерять, останьтесь и экспортируйте её.
towers-towers-kept = Место хранения башен: { $place }.

## trial

trial-again = Ещё раз
trial-attempt-spoilt = Эта попытка сорвана.
trial-back-building = К постройке
trial-back-tower = Назад в башню
trial-barred = Запрещено
trial-best-scores-no = Ваши рекорды. Все нормы за одну попытку выполнять не нужно.
trial-build = Строить
trial-checking-can-won = Проверяем, проходим ли уровень. Победа автора идёт за кадром.
trial-checking-friends-score = Проверяем результат друга. Его повтор идёт за кадром.
trial-clip = Клип
trial-each-different-page = Пока загадка не решена, в счёт идёт каждая новая страница.
trial-friends-mark =
    { $standing ->
        [beaten] Вы побили результат друга: { $mark }.
        [matched] Вы повторили результат друга: { $mark }.
       *[open] Побейте результат друга: { $mark }.
    }
trial-hint = Совет
trial-ink-casts = Чернила { $ink }     Взмахи { $casts }     { $seconds } с
trial-lent = Выдано
trial-marks = Знаки
trial-no-casts-left = Взмахов не осталось.
trial-on-to = Дальше: { $title }
trial-pages = Страницы
trial-pages-2 = Страницы { $pages }
trial-press-wire-spell = Нажмите { $key } и соберите заклятие для этого испытания.
trial-replay-fly-about = Это повтор. Летайте где хотите.
trial-replay-no-longer = В этом повторе больше нет победы. С тех пор изменилась игра или уровень, но результат остаётся за вами.
trial-restart = Заново
trial-shapes-effects = Формы и эффекты
trial-solved-further-pages = Решена. Дальше страницы бесплатны.
trial-stop = Стоп
trial-watch-failed =
    Повтор { $number }
    Провал
trial-watch-won =
    Повтор { $number }
    Победа
trial-won = Победа.
trial-won-better-than = Победа, и лучше прежней.
trial-won-draft = Победа. Вернитесь к постройке, и можно делиться.
trial-won-no-one = Победа. Все нормы за одну попытку выполнять не нужно.
trial-won-no-replay = Победа, но без повтора: попытка была слишком долгой или шла с сохранения.

## trials

trials-challenge-cannot-shown = вызов не удаётся показать: { $problem }.
trials-copied-paste-into = Скопировано для чата. Ответа это не выдаёт.
trials-kept-beside-level = Сохранено рядом с уровнем как { $files }.
trials-replay-cannot-played = этот повтор не воспроизводится: { $problem }. Результат остаётся за вами.
trials-write-over = Заменить
trials-write-over-2 = Заменить { $taken }?

## typing

typing-amount = Величина от { $least } до { $most }
typing-search = Что искать
typing-seed-link-code = Сид, ссылка или код
typing-signs-words = Текст таблички
typing-spells-name = Имя заклятия
typing-words-card = Текст карточки

## unit

unit-a-second = в секунду
unit-copies = шт.
unit-damage = урона
unit-events = соб.
unit-health = здоровья
unit-kg = кг
unit-m = м
unit-m-s = м/с
unit-m-s-each-s = м/с за с
unit-of-5 = из 5
unit-rad-s = рад/с
unit-s = с
unit-shapes = шт.
unit-share = доли
unit-the-gap = × зазор
unit-things = шт.

## unknown

unknown-room = комнаты
unknown-setting = настройки
unknown-thing = объекта

## upgrade

upgrade-accept-new-parts = Принять новые части ({ $count })
upgrade-edition-each-mark = В издании { $newest_edition } каждый знак сохраняет свой смысл, так что знания копятся.
upgrade-every-page-read =
    { $gain }

    Все страницы в книгах и дневнике будут прочтены заново, и карту придётся начать с нуля. Открытия, глифы, печати и собранные заклятия останутся. Отменить это нельзя.
upgrade-move-edition = Перейти на издание { $newest_edition }
upgrade-new-parts-need = Новым частям нужно место на картах глифов.
upgrade-release-books-can = В этой версии книги можно изучить
upgrade-release-new-parts = В этой версии есть новые части

## versioned

versioned-begins-comment-which = текст начинается с комментария, а в JSON их не бывает
versioned-cannot-brought-format = не удаётся перевести из формата { $from } в { $to }: { $cause }
versioned-chats-backticks-round = вокруг текста обратные кавычки из чата; уберите их
versioned-cut-short-line = текст обрывается на строке { $line }. Он скопирован или сохранён не целиком
versioned-empty = там пусто
versioned-format-newer-release = это формат { $found } из более новой версии игры; эта читает формат { $format }
versioned-larger-than-mb = размер больше { $megabytes } МБ, а { $what } столько занимать не может
versioned-not = это не { $what }: { $detail }
versioned-not-but-some = это не { $what }, а какой-то другой текст
versioned-not-lacks-format = это не { $what }: нет поля "format": { $format }

## warmth

warmth-cold = холодно
warmth-found = найдено
warmth-hot = горячо
warmth-warm = тепло

## wizard

wizard-cannot-lift-what = Нельзя поднять то, на чём стоите.
wizard-error-open-spell = В заклятии «{ $name }» ошибка. Откройте его в редакторе.
wizard-magic-holds-where = Магия держит это на месте. Освободить может «Эфир».
wizard-no-spell-key = На клавише { $key } нет заклятия. Его можно назначить в редакторе.
wizard-page-empty-open = Страница пуста. Откройте книгу и нарисуйте глиф.
wizard-part-not-discovered = В заклятии «{ $name }» есть часть, которую вы ещё не открыли.
wizard-riddle-answered-page = На загадку отвечают страницей. Возьмите её книгу.
wizard-spell-empty-wire = Это заклятие пусто. Подключите что-нибудь к «Старту».
wizard-spell-part-not = В этом заклятии есть часть, которую вы ещё не открыли.
wizard-trial-allows-no = Взмахи в этом испытании кончились. Начните заново ({ $restart }) или отмените ({ $undo }).
wizard-trial-only-magic = В этом испытании двигать предметы можно только магией.
wizard-wand-needs-spell = Палочке нужно заклятие. Возьмите книгу или соберите своё.

## workbench

workbench-draft = { $stem }, черновик

## wrong

wrong-files-file-damaged = этот файл повреждён.
wrong-files-file-settings = это файл настроек.
wrong-files-not = это не { $what }.
wrong-files-page-paste-text = это страница. Вставьте её текст в дневник.
wrong-files-replay = это повтор.
wrong-files-saved-tower-import = это сохранённая башня. Импортируйте её в разделе «Ваши башни» главного меню.
wrong-files-spell-file-paste = это файл заклятий. Вставьте его текст в редактор.
