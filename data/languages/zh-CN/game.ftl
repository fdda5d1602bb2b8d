# glyph = 符文
# mark = 印记
# page = 书页
# chart = 图谱
# spot = 点位
# ligature = 连笔
# flourish = 花饰
# part = 部件
# shape = 形态
# effect = 效果
# element = 元素
# path = 轨迹
# modifier = 修饰
# filter = 筛选
# trigger = 触发
# casting = 施法方式
# stage = 阶段
# node = 节点
# wire = 连线
# wand = 魔杖
# cast = 施法（带宾语时用“施放”）
# seal = 封印
# trial = 试炼
# riddle = 谜题
# examination = 考试
# layout = 布局
# par = 标杆
# ink = 墨水
# challenge = 挑战
# replay = 回放
# pack = 关卡包
# tower = 高塔
# seed = 种子
# edition = 版（第 N 版）
# draft = 草稿
# blueprint = 蓝图
# proving glass = 试法镜
# dais = 法台
# library = 法术库
# journal = 手记
# margin = 页边

## action

action-back = 后退
action-carry = 搬运
action-cast = 施法
action-clip = 短片
action-command = 下令
action-forward = 前进
action-journal = 手记
action-jump = 跳跃
action-left = 向左
action-next-spell = 下个法术
action-previous-spell = 上个法术
action-restart = 重来
action-right = 向右
action-run = 奔跑
action-undo = 撤销

## application

application-level-no-save = 此关卡没有存档，只能从头开始。
application-tower-last-save = 你的高塔还是上次保存时的样子。

## bindings

bindings-button = 按钮 { $number }
bindings-held-letter-key = 这个键与字母同按时，归系统或浏览器管。
bindings-one-fixed-job = 这个键已有固定用途。

## book

book-book-clasped-shut = 这本书扣得死死的，里面自带法术。拿起来施放吧。
book-not-learnt-glyph = 你还没学会这个符文。多些发现就能得到它。
book-page-holds-only = 一页最多容纳 { $marks_per_glyph } 个{ $name }印记。请拖动或擦除一个。
book-point-page-draw = 指向书页，才能画在上面。
book-riddle-only-first = 谜题里只有最初的三个符文。

## building

building-any = 不限
building-cannot-removed = 无法移除：{ $error }
building-card-changed = 这一步改动了标题或规则。
building-copied-code-which = 已复制分享码。朋友在标题或暂停画面按 Ctrl+V 即可粘贴。你的“关卡”里也有一份。
building-copied-link-send = 已复制链接，可以发给朋友。你的“关卡”里也有一份。
building-copy = 复制
building-counts-nothing-since = 这次不算数，因为{ $why }。
building-credit = 改编自 { $credits }
building-does-not-fit = 那里放不下
building-done = 完成
building-drag-look-fly = 拖动可环顾。{ $key } 飞行，{ $rise } 上升，{ $sink } 下降。
building-drag-look-fly-stick = 拖动可环顾，用摇杆飞行。
building-each-five-layouts = 五个布局都需要有连线接入“目标”
building-examination = 考试
building-far-outside-room = { $name }离房间太远了
building-fetching = 正在取来{ $name }……
building-give-title-first = 先起个标题。你的胜利依然算数。
building-gives-no-signal = { $giver }不发出信号
building-gives-no-signal-wire = { $giver }不发出信号。先把它连到“损坏”或“状态”传感器，再把传感器连到{ $taker }
building-kept-but-cannot = 已原样保留，但无法读取：{ $problem }
building-layout-not = { $name }所在的布局不存在
building-lower = 降低
building-move = 移动
building-must-won-before = 得先过关才能分享。按“游玩”，把它赢下来
building-needs-mark = 需要 { $wanted } 个 { $id } 标记，现有 { $count } 个
building-needs-wire-into = { $name }需要接入连线。选中它，再选“连线”
building-no = 否
building-no-book-found = 找不到能用最初三个符文同时给出这些部件的书。请在卡片上另选部件
building-no-draft-open = 没有打开的草稿
building-no-fit =
    { $by_touch ->
        [true] 那里放不下{ $name }。请轻触空地。
       *[false] 那里放不下{ $name }。请点击空地。
    }
building-no-replay = 它没有回放
building-no-wire = { $name }：未连线
building-not-one-layout = { $giver }和{ $taker }不在同一布局中
building-not-yet-won = 尚未过关
building-nothing-wired-into = 没有连线接入“目标”。放一面铜锣，或把压板或传感器连到“目标”
building-of-the = “{ $name }”
building-one-each-layout = 每个布局各一个
building-one-spell-cast = 只用一个法术，朝瞄准点施放，必须在五个布局中都达成目标。
building-other-end =
    { $by_touch ->
        [true] 轻触连线另一端的物体或标签。
       *[false] 点击连线另一端的物体或标签。
    }
building-out-range = { $name }的 { $setting } 超出了范围
building-page-does-not = 分享的谜题必须从起点朝瞄准点一次施法过关，而这一页做不到。
building-past-limit = { $what }的数量为 { $count }，而蓝图的上限是 { $most }
building-play = 游玩
building-player-seeks-two = 玩家要在书中找出二至四个部件，朝瞄准点施放一次，就得达成目标。
building-player-wires-spells = 玩家连线组成法术并施放，直到达成目标。
building-press-play-win = 按“游玩”并过关，然后就能分享了。
building-proof-another-kind = 它的验证属于另一类关卡
building-raise = 升高
building-remove = 移除
building-remove-2 = 移除
building-remove-draft-cannot =
    移除草稿 { $title }？

    移除后无法恢复。
building-riddle = 谜题
building-riddle-names-two = 谜题要指定二至四个部件。请在它的卡片上选择
building-right-stick-looks = 右摇杆环顾。{ $key } 和 { $back } 飞行。
building-shapes-effects-lent = 借用的形态和效果
building-shared = 共用
building-takes-no-wire = { $taker }不能接入连线
building-things = 物体：{ $count }。{ $state }。{ $credit }
building-tip = 翻倒
building-too-long-link = 太长了，链接装不下。{ $said }朋友把该文件拖进游戏即可。
building-too-long-link-2 = 太长了，链接装不下，而且{ $why }
building-trial = 试炼
building-turn = 转动
building-turned-too-far = { $name }转过头了
building-two-four-parts = 要找的二至四个部件
building-unknown = 此版本没有{ $what } { $id }。这份蓝图可能来自更新的版本
building-untitled = 未命名
building-unwire = 断开连线
building-watches-props-not = { $taker }只监测物件，不监测{ $giver }
building-where-it-goes =
    { $by_touch ->
        [true] 轻触要放置{ $name }的位置。
       *[false] 点击要放置{ $name }的位置。
    }
building-win-cannot-shared = 这次胜利无法分享
building-wire = 连线
building-wire-needs-two = 连线需要两个不同的物体
building-wire-too-many = { $name }多了一条连线
building-wizard-starts-upright = 巫师得站着出场
building-won-can-share = 你已过关，可以分享了。
building-won-ready-share = 已过关，可分享
building-would-not-fit = 那样就放不下了
building-yes = 是

## calendar

calendar-today = 今天

## canvas

canvas-amount-runs = 数值范围是 { $least } 到 { $most }
canvas-axis = 按轴
canvas-drag-pin-start =
    从“起点”的接口拖出再松手，或在左侧选一个部件。
    法术就是一个形态，加上它携带的效果。
canvas-drag-pin-start-let =
    从“起点”的接口拖出再松手，或按“添加节点”。
    法术就是一个形态，加上它携带的效果。
canvas-drag-sideways-click = { $least } 到 { $most } { $unit }。左右拖动，或点击后输入。
canvas-evenly = 等比
canvas-height = 高
canvas-length = 长
canvas-locked-discover-casting = { $name }尚未解锁。用书施放一次，就能发现它。
canvas-no-level-chosen = 不选等级时，造出的东西会一直留到被“奥术”消除，其他效果则持续几秒。
canvas-not-number = { $typed } 不是数字
canvas-nothing-redo = 没有可重做的操作
canvas-nothing-undo = 没有可撤销的操作
canvas-release-no-such = { $name }：此版本没有这个部件。
canvas-same-stage = 同一阶段
canvas-saved-spell = 已存法术
canvas-saved-spell-cast = { $name }：已存法术，施放时如同它的节点就在这里。
canvas-start = 起点
canvas-start-spell-whatever = 起点：从这里连出去的就是法术。
canvas-starts = 启动
canvas-trial-does-not = 此试炼不允许使用{ $name }。
canvas-unknown-part = 未知部件
canvas-width = 宽

## casting

casting-trial-does-not = 此试炼不允许使用{ $name }。

## category

category-casting = 施法方式
category-effect = 效果
category-element = 元素
category-filter = 筛选
category-modifier = 修饰
category-path = 轨迹
category-shape = 形态
category-trigger = 触发

## cause

cause-broken-potion = 打碎的药水
cause-burning = 烈火焚身
cause-burning-oil = 燃烧的油
cause-elements = 元素之力
cause-falling-off = 掉出世界
cause-fireball = 火球
cause-hard-knock = 猛烈撞击
cause-long-fall = 高空坠落
cause-melting = 融化
cause-own-spell = 自己的法术
cause-poison = 中毒
cause-shock = 电击
cause-thorns = 荆棘
cause-trap = 陷阱
cause-wet-lightning = 湿身遭雷劈

## challenge

challenge-claims-but-replay = 它声称是 { $claimed }，回放却用了 { $found }
challenge-hands-more-than = 它提交了不止一个法术
challenge-level-not-trial = 它的关卡不是试炼
challenge-replay-cannot-played = 它的回放无法播放：{ $detail }
challenge-replay-does-not = 它的回放没能过关，可能来自游戏或关卡的其他版本
challenge-replay-over-kb = 它的回放超过了挑战的上限 { $most } KB
challenge-replay-over-minutes = 它的回放超过了挑战的上限 { $most } 分钟
challenge-score-out-range = 它的成绩超出了范围
challenge-step-holds-key = 第 { $number } 步含有游戏从不记录的按键
challenge-views-damaged = 它的视角数据已损坏

## challenges

challenges-beat-my = 我在“{ $title }”的成绩是 { $mark }，来超过我： { $link }{" "}
challenges-challenge-refused = 挑战被拒绝：{ $problem }。
challenges-copied-challenge-beat = 已复制挑战，看谁能超过你的 { $mark }。{ $advice }
challenges-friend-can-paste = 朋友在标题或暂停画面按 Ctrl+V 即可粘贴。
challenges-letters-which-too = 它有 { $letters } 个字符，对某些聊天软件来说太长了。
challenges-level-not-installed = 它的关卡 { $title } 尚未安装
challenges-send-friend = 发给朋友吧。

## clipboard

clipboard-browser-gave-no = 浏览器没有给出文本
clipboard-browser-would-not = 浏览器不让游戏复制。文本已放进一个框里，可手动复制。
clipboard-cannot-copy = 无法复制：{ $reason }
clipboard-clipboard-holds-no = 剪贴板里没有文本

## clips

clips-browser-asked-download = 已请浏览器下载。
clips-clip-being-saved = 已有短片正在保存。
clips-clip-not-saved = 短片未能保存：{ $problem }
clips-graphics-card-did = 显卡没有返回画面。
clips-it-is = 位置： { $path }
clips-nothing-been-recorded = 还什么都没录下。
clips-page = 一张书页
clips-recording-clips-off = 短片录制已关闭，可在设置中开启。
clips-saved-clip = 短片已保存。{ $place }
clips-saving-clip = 正在保存短片……
clips-site-does-not = 此网站不允许游戏下载文件。

## code

code-code-cut-short = 分享码不完整或输错了
code-code-newer-release = 分享码来自更新的版本

## commands

commands-page-copied-into = 这一页已抄进你手中的书。

## context

context-riddle-answered-page = 谜题要用书页作答，所以法术编辑器不开放。

## contrast

contrast-became = { $old }变成了{ $new }
contrast-gained = 得到{ $word }
contrast-level = { $dial }从 { $from } 变为 { $to }
contrast-lost = 失去{ $word }
contrast-something-unknown = 未知之物

## count

count-most-1-shape = 每次施法最多 1 个形态
count-most-shapes-cast = 每次施法最多 { $shapes } 个形态
count-most-shapes-cast-rest = 每次施法最多 { $most_shapes } 个形态，其余的会消散
count-no-shapes = 没有形态
count-shapes-cast-one = 单个目标时每次施法 { $shapes } 个形态，目标多则更多，最多 { $most_shapes } 个

## crash

crash-crashed = Marginalia 崩溃了。你的高塔还是上次保存时的样子，那不过是片刻之前。
crash-details = 详情见 { $file }
crash-graphics = Marginalia 需要 OpenGL 3.3，但在这里无法获得。更新显卡驱动或许有用。远程桌面或虚拟机可能根本不支持它。

## date

date-day = { $year }年{ date-month }{ $day }日
date-month =
    { $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }
date-riddle-of-day = { $day }的谜题
date-riddles-of-month = { $year }年{ date-month }的谜题
date-today = { date-month }{ $day }日。{ $about }

## day

day-day-written-like = 日期要写成 2027-01-31 这样，而 { $typed } 不是日期

## dial

dial-direction = 方向
dial-duration = 时长
dial-power = 威力
dial-range = 范围
dial-size = 大小
dial-speed = 速度

## dialogs

dialogs-already = { $path } 已存在
dialogs-exported = 已导出到 { $path } 文件。
dialogs-exported-2 = 已导出为 { $name }。
dialogs-exported-look-downloads = 已导出为 { $name }。请到下载文件夹查看。
dialogs-levels = 关卡
dialogs-no-file-chosen = 未选择文件
dialogs-text = 文本
dialogs-towers = 高塔

## direct

direct-spell-acts-book = 这个法术作用于书。先拿起一本。

## disk

disk-games-data-folder = 游戏的数据文件夹既不在程序旁边，也不在这里。如果拿到的是 zip，请先全部解压
disk-larger-than-limit = 它超过了 { $limit } MB 的上限
disk-not-saved-utf = 它不是以 UTF-8 保存的：{ $error }

## editor

editor-add-node = 添加节点
editor-add-none = 不添加
editor-cannot-cast-until = 改正此处后才能施放
editor-cannot-cast-until-discover = 发现{ $name }后才能施放
editor-close = 关闭
editor-copied-text-spells = 已复制为文本，含它引用的法术。
editor-copy-code = 复制分享码
editor-copy-link = 复制链接
editor-delete = 删除
editor-delete-library = 从法术库中删除 { $name }？{ $users }
editor-deleted-library-undo = 已从法术库删除。撤销即可恢复。
editor-draft-error-wand = 草稿有错误，所以魔杖保留上一个法术。
editor-draft-library = 你的草稿已存入法术库，名为 { $name }。
editor-draft-part-not = 草稿含有你尚未发现的部件，所以魔杖保留上一个法术。
editor-draft-part-trial = 草稿含有此试炼不允许的部件，所以魔杖保留上一个法术。
editor-drag-pans-pinch = 拖动可平移，双指可缩放，“显示全部”可查看整个法术。
editor-drag-pin-wire = 从接口拖出即可连线。轻触节点的各行可设置。双指可缩放。
editor-equip-close = 装备并关闭
editor-error-now-wand = { $name } 现在有错误，所以魔杖空了。
editor-example = 例如：{ $spell }。
editor-full-speed = 全速
editor-glass-cannot-show = 试法镜无法展示未解锁的部件。
editor-glass-waits-until = 试法镜在等你改正错误。
editor-hide = 隐藏
editor-ink = { $shapes }。墨水：{ $ink }
editor-layout = 布局 { $layout }
editor-library-another-spell = 法术库里已有一个叫 { $name } 的法术。用这个替换它？{ $users }
editor-more = 另外 { $count } 个
editor-no-longer-library = { $name } 已不在法术库中，所以魔杖空了。
editor-no-other-spell = 没有其他已存法术。
editor-nodes-out-view = 视野外的节点：{ $unseen }。{ $to_see }
editor-none-allowed-trial = 你拥有的在此试炼中都不能用。
editor-none-yet-cast = 还没有。用书施法，去发现一些吧。
editor-nothing-know-matches = 你已知的都不匹配。
editor-nothing-pasted = 未粘贴任何内容：{ $reason }
editor-opened-library-had = 已打开。这些法术库里都有了。
editor-pasted-saved-library = 已粘贴，并存入法术库。
editor-pasted-spells-into = 已将 { $added } 个法术粘贴到法术库。
editor-pasted-spells-library = 已粘贴 { $pasted } 个法术中的 { $added } 个。法术库里已有 { $known } 个。
editor-pause = 暂停
editor-play = 播放
editor-renamed-references-keys = 已重命名。引用、快捷键和魔杖都随之更新。
editor-replace = 替换
editor-right-drag-pans = 右键拖动平移，滚轮缩放，空格添加节点，Delete 移除，Ctrl+D 复制。
editor-right-drag-pans-wheel = 右键拖动平移，滚轮缩放，“显示全部”可查看整个法术。
editor-saved = 已保存。
editor-saved-spell-cast = 已存法术，施放时如同它的节点就在这里。
editor-show = 显示
editor-slow = 慢速
editor-spell-cast-here = 你一边连线，法术一边在这里施放。指向部件可查看示例。
editor-tap-node-remove = 请先轻触要移除的节点
editor-trial-does-not = 此试炼不允许使用{ $name }
editor-untitled = 未命名
editor-users-broken = { $names } 用到了它，没有它就无法施放。
editor-users-replaced = { $names } 用到了它，今后会改为施放这一个。

## endings

endings-back-checkpoint-after = 因{ $cause }，你回到了检查点。
endings-deaths-along-way = 一路上的死亡次数：{ $deaths }
endings-died = 你死于{ $cause }
endings-discovered-parts-magic = 魔法的 { $count } 个部件中，你已发现 { $parts_found } 个。
endings-undo-last-cast = 撤销上次施法

## events

events-cannot-opened = 无法打开 { $title }：{ $cause }
events-level-leads-not = 它通往的关卡尚未安装。
events-level-were-no = 你之前所在的关卡已被移除。

## examination

examination-failed-layouts = 布局 { $layouts }：{ $reason }
examination-faster = 加快
examination-hand = 交卷
examination-last-time = { $layout }上次：{ $result }
examination-layout = 布局 { $layout }，共 { $layouts } 个。
examination-layouts = 布局
examination-skip = 跳过
examination-slower = 减慢

## excuse

excuse-nothing-that-the-heeds-came-near-it = #理会的东西都没有靠近它
excuse-the-ended-before-the-command-make-it-sticky-or-still = #在下令前就结束了；给它加上“附着”或“静止”
excuse-the-never-bounced = #从未反弹

## figures

figures-draw-calls-live = 绘制调用 { $draw_calls }   现存形态 { $live_shapes }
figures-frame-ms-tick = 帧 { $frame_milliseconds } ms   逻辑步 { $tick_milliseconds } ms  {" "}

## file

file-a-blueprint = 蓝图
file-a-built-level = 自制关卡
file-a-challenge = 挑战
file-a-list-of-packs = 关卡包列表
file-a-pack-s-manifest = 关卡包清单
file-a-page = 书页
file-a-saved-tower = 高塔存档
file-a-settings-file = 设置文件
file-a-spell = 法术
file-a-spell-file = 法术文件

## fizzle

fizzle-already-where-aim = 你已经在你所在的地方了。瞄准别处吧。
fizzle-cast-is-spent = 一次施法只能造出这么多，其余的消散了。
fizzle-fixed-place-no = 那东西是固定死的，法术无法移动、缩放或复制它。
fizzle-glue-does-not = 巫师粘不住。都怪那身袍子。
fizzle-hinge-needs-thing = 铰链要装在挨着其他物体或墙的物体上。
fizzle-made-already-another = 它本来就是这种材质。换个威力，才能换种材质。
fizzle-no-free-spot = 附近没有可供闪现的空位。
fizzle-no-room-another = 没地方再放一个复制品了。
fizzle-no-room-grow = 它没有变大的余地了。
fizzle-no-room-slab = 那里放不下厚板。
fizzle-no-room-stand = 那里没有立足之地。
fizzle-no-room-two = 地方不够，你们俩换不了位。
fizzle-no-spring-long = 没有那么长的弹簧。
fizzle-not-moved-lately = 它最近没动过，没什么可回溯的。
fizzle-nothing-mend-mending = 那里没什么可修的。修复只管物件，以及刚坏掉的东西。
fizzle-one-enough-wizard = 有一个你就够了。巫师不能复制。
fizzle-too-attached-being = 你对这身血肉感情太深。
fizzle-too-many-joints = 高塔里的粘合、铰链和弹簧连接最多 200 处。
fizzle-wizard-cannot-part = 巫师不能当机器零件。

## full

full-stop = { $text }。

## glyph

glyph-coil = 螺旋
glyph-crown = 王冠
glyph-ember = 余烬
glyph-eye = 眼睛
glyph-gale = 疾风
glyph-key = 钥匙
glyph-moon = 月亮
glyph-root = 树根
glyph-thorn = 尖刺
glyph-tide = 潮汐

## guide

guide-above = ，在你上方
guide-add-different-glyph = 再加一种符文。每多一种，法术就多一个部件。
guide-aim-something-cast = 瞄准点什么，然后施法：{ $key }。
guide-aim-something-press = 瞄准点什么，然后按 { $key }。
guide-below = ，在你下方
guide-book-holds-spell = 书里有法术了。看着它，按 { $take } 拿起。
guide-book-left-hand = 书不在你手上了。按 { $take } 把它召回。
guide-can-read-chart = 你会看图谱了。转向“镜子”标签，走进那面镜子：后面有道谜题等着你。
guide-cast-see-what = 施放一下，看看它有什么用：{ $key }。
guide-chart-now-press = 它已记入你的图谱。按 { $open } 查看。
guide-left-stick = 左摇杆
guide-m-away = { $metres } 米外{ $floor }
guide-marks-add-up = 印记可以叠加。选择{ $glyph }查看其图谱，在{ $name }上画一个。
guide-page-both-parts = 这一页两个部件都有了。{ $seal }
guide-parts-found-yours = 找到的部件都归你了。按 { $key } 给它们连线。
guide-pick-glyph-point = 用 { $key } 选一个符文，指向书页，按 { $cast }。
guide-point-page-press = 指向书页，按 { $glyph_keys } 画一个符文。
guide-press-move-mark = 按 { $open }，移动一个印记：书页变了，法术就变了。
guide-press-open-book = 按 { $open } 翻开手中的书。
guide-press-seal = 按 { $key } 将它封印。
guide-seals-lock-door = 门被封印锁住了。看着封印可得线索，或按 { $journal } 查看列表。
guide-spot-chart-now = 这个点位已记入你的图谱。把印记拖远些，拖到空白的点位上。
guide-tap-page-draw = 轻触书页，画一个符文。
guide-try-spell-then = 试试你的法术。然后走进镜子：后面有场试炼等着你。
guide-walk-book-left = 用左手拇指走到书前，用右手拇指转向它，然后按 { $open }。
guide-walk-book-look = 用 { $walk } 走到书前，看着它，按 { $open }。
guide-where-mark-stands = 印记在哪里，决定它给出什么。{ $seal }
guide-where-marks-stand = 印记的位置决定法术。按 { $open } 将它封印。

## hud

hud-book = 你的书在 { $place }。
hud-book-hand = 手中的书
hud-call-book = 召回书
hud-carry = 搬运
hud-cast = 施法
hud-cast-find-out = 施放了才知道。
hud-cast-find-out-marks = 施放了才知道。相触的印记会形成连笔，并失去各自的部件。
hud-chart = { $glyph }的图谱
hud-close-seal = 合上并封印
hud-discovered = 已发现 { $found } / { $count }
hud-drag-mark = 拖动印记
hud-draw-drag-mark = 绘制或拖动印记
hud-drop-throw = 放下或扔出
hud-effect-seconds = { $name }  { $seconds } 秒
hud-erase = 擦除
hud-every-glyph-yours = 符文已集齐
hud-find-spellbook-take = 找一本法术书，把它拿起来。
hud-goes = 沿途
hud-hold-carry = 按住搬运
hud-hold-cast = 按住施法
hud-hold-charge = 按住蓄力
hud-journal = 手记
hud-left = 剩 { $count } 个
hud-let-go-drop = 松开以放下或扔出
hud-look-around = 环顾
hud-mirror = 镜子
hud-more = 还有 { $more } 个
hud-more-new-glyph = 再发现 { $count } 个得新符文
hud-no-spell-hand = 手中没有法术
hud-nothing-yet-point = 还是空的。指向书页，画一个符文。
hud-open = 打开
hud-page-empty-open = 书页是空的。打开画点什么。
hud-page-will-cast = 这一页将施放
hud-pages-far = 你试过的书页
hud-pick-glyph = 选择符文
hud-put-down = 放下
hud-seal = 封印
hud-seals-new-glyph = 距新符文还差 { $count } 道封印
hud-set-off = 发动
hud-spell-editor = 法术编辑器
hud-spellbook = 法术书
hud-start-stop = 开始或停止
hud-stroke-changed-nothing = 这一笔什么也没改变。
hud-take-up = 拿起
hud-undiscovered = 未发现
hud-where-ends = 结束处
hud-where-hits = 命中处
hud-where-kills = 击毁处
hud-wire-one-spell = 去法术编辑器里连一个。

## journal

journal-all-pages = 全部书页
journal-chart = 图谱
journal-chart-spots = { $name }的图谱：{ $charted } / { $count } 个点位
journal-close = 关闭
journal-discovered-point-part = 已发现 { $parts_found } / { $count }。指向部件或封印可查看说明，选择部件可将它画出。
journal-draw-held-book = 在手中的书里画出{ $name }
journal-glyph-drawn-more = {" "}同一符文多画几次，可能带来花饰。
journal-margins = 页边（{ $count }）
journal-mark-charts-spot = 施放后，印记所在的点位会记入图谱。分开的印记含义不变，相触的则不然。
journal-marks-stand-apart = 分开的印记含义不变。两个符文相触，就形成连笔：
journal-not-discovered-yet = 尚未发现：{ $count }。{ $hint }
journal-note = 批注 { $number }
journal-nothing-far = 暂时没有。
journal-one-somewhere-under =
    墨渍下的某处藏着一个{ $name }。

    有了它，这一页会施放{ $casts }。
journal-page-number = 第 { $number } 页。
journal-page-one-mark = 施放只有一个印记的书页，其点位会记入图谱。在这座高塔里，多个印记是合在一起解读的。
journal-pages = 书页
journal-some-need-glyph = {" "}有些需要专属符文：{ $names }。
journal-some-of-all = { $count } / { $all }
journal-something-yet-find = 你还没找到的东西
journal-starred-only = 仅星标
journal-times = { $cause }（{ $times } 次）

## key

key-backspace = Backspace
key-click = 点击
key-enter = Enter
key-escape = Esc
key-left-button = 左键
key-middle-button = 中键
key-pad-down = 十字键下
key-pad-left = 十字键左
key-pad-right = 十字键右
key-pad-up = 十字键上
key-right-button = 右键
key-shift = Shift
key-space = 空格
key-tab = Tab
key-view = 视图键

## language

language-decimal-mark = .
language-name = 简体中文
language-unreadable = 无法完整读取 { $file } 文件：{ $problem }

## leashes

leashes-tether-snapped-something = 拴绳断了。有东西挡住了它。

## level

level-bell-pull = 拉铃绳
level-daily = 人人都是同一道题。所需部件各在不同符文的图谱上。
level-lever = 拉杆
level-mirror = 镜子
level-no-task = 自己琢磨要做什么。
level-pull = 拉动
level-read = 阅读
level-scrap = 一角页边
level-tidy-the-tower = 整理高塔

## levels

levels-by = 作者：{ $author }
levels-fewest-casts = 最少施法
levels-fewest-shapes = 最少形态
levels-finished = 已完成
levels-go = 继续
levels-least-ink = 最少墨水
levels-not-proved = 未通过验证
levels-not-yet-proved = 尚未验证
levels-not-yet-solved = 尚未解开。书页：{ $count }
levels-not-yet-visited = 尚未到访
levels-pack-kept-but = 此关卡包已原样保留，但无法读取：{ $problem }
levels-play = 游玩
levels-proved = 已验证
levels-seals-broken = { $state }。已破封印：{ $broken } / { $all }
levels-seals-broken-2 = { $state }。已破封印：{ $broken }
levels-seconds = 秒数
levels-solved-pages-fewest = 已解开。书页：{ $pages }。最少印记：{ $marks }
levels-version = 来自 { $title }，版本 { $version }
levels-visited = 已到访
levels-won-pars-met = 已过关。{ $bests }达到标杆：{ $met }

## library

library-after-trigger-acts = 在触发之后，它等同于“自身瞬发”
library-amount-one-number = 它的数值只能是一个数；只有“大小”可以有三个
library-amount-range =
    { $is_whole ->
        [true] 数值必须是 { $least } 到 { $most } 的整数，不能是 { $found }
       *[false] 数值必须在 { $least } 到 { $most } 之间，不能是 { $found }
    }
library-amount-too-large = 它的数值大得不成数了
library-another-spell-already = 已有别的法术叫这个名字
library-canvas-holds-most = 画布最多容纳 { $most } 个节点
library-counts-triggers-events = 它计的是触发的次数，所以在第一阶段不起作用
library-did-mean = ；你是指 { $near } 吗？
library-does-nothing-without = 没有“{ $name }”它就不起作用；请加上
library-draft-cannot-put = 草稿无法暂存：{ $detail }
library-earlier-spell-same = 前面已有同名法术
library-holds-no-spell = 里面没有法术
library-lasts-never-fires = { $shape }只持续 { $life } 秒，所以它永远不会触发；请缩短定时，或加上“时长”
library-level-other-than-3 = 不为 3 的{ $dial }等级
library-library-holds-most = 法术库最多容纳 { $most_spells } 个法术
library-means-nothing = 它对{ $subject }没有意义
library-means-nothing-which = 它对{ $subject }没有意义，因为后者不能移动
library-means-nothing-which-no = 它对{ $subject }没有意义，因为没有物体挡得住后者
library-means-nothing-which-stays = 它对{ $subject }没有意义，因为后者原地不动；请加一条轨迹
library-name-most-letters = 名称最多 { $longest_name } 个字符
library-never-fires-which = { $subject }不会留在世界中，所以它永远不会触发
library-no-nodes-does = 它没有节点，所以不起作用
library-no-spell-named = 没有名为 { $name } 的法术{ $near }
library-no-such-part = 没有这个部件；已存法术要用 "ref" 来写
library-no-such-part-2 = 没有这个部件{ $near }
library-node-either-part = 节点必须有 "part" 或 "ref"，二者取一
library-nothing-follows-starts = 它后面没有东西，所以什么也不会启动
library-nothing-pasted = 未粘贴任何内容：{ $detail }
library-only-first-stage = 只有第一阶段由魔杖施放，所以它在这里不起作用
library-only-shapes-effects = 只有形态和效果可以有 "levels"
library-only-trigger-takes = 只有触发可以有 "then"
library-open-saved-spell = 请先打开一个已存法术
library-reference-takes-no = 引用不能有数值、等级或 "then"；请把修饰放在它后面
library-references-form-cycle = 引用构成了循环：{ $detail }；请移除其中一个
library-references-form-cycle-remove = 引用构成了循环：{ $name } -> { $name }；请移除这一个
library-save-spell-first = 请先保存法术
library-spell = 法术 { $detail }：{ $second }
library-spell-2 = 法术 { $spell }：{" "}
library-spell-error = 该法术有错误：{ $detail }
library-spell-most-nodes = 一个法术最多 { $most } 个节点，引用的也算在内
library-spell-needs-name = 法术需要名称
library-spell-node = 法术 { $spell }，节点 { $number }（{ $label }）：{" "}
library-spell-node-2 = 法术 { $spell }，节点 { $number }：{" "}
library-spells-limit = 它有 { $detail } 个法术，而上限是 { $most_spells } 个
library-stage-already-remove = 此阶段已有{ $kind }“{ $first }”；请移除一个，或在两者之间加一个触发
library-stage-no-effect = 此阶段没有可给你的效果；请加一个
library-stage-no-shape = 没有形态的阶段
library-takes-no-amount =
    { $is_shape ->
        [true] 它不接受数值；请给它 "levels"，或加一个“大小”节点
       *[false] 它不接受数值
    }
library-the-shape = 形态“{ $name }”
library-triggers-nest =
    { $with_references ->
        [true] 触发最多嵌套 { $most } 层，引用中的也算在内
       *[false] 触发最多嵌套 { $most } 层
    }
library-type-new-name = 请先输入新名称
library-wire-runs-output = 连线要从输出连到输入
library-wire-would-make = 这条连线会构成回路；想重复，请用“定时”或“连发”

## limit

limit-casts = 施法
limit-loose-props = 可动物件
limit-parts = 部件
limit-replays = 回放
limit-things = 物体
limit-things-in-one-heap = 同一堆物体
limit-wires = 连线

## links

links-code-missing-cut = 它的分享码缺失或不完整
links-copied-code =
    { $what ->
        [page] 已复制这一页的分享码，可粘贴到游戏中。
       *[spell] 已复制这个法术的分享码，可粘贴到游戏中。
    }
links-copied-link =
    { $what ->
        [page] 已复制这一页的链接。它也可以粘贴到游戏中。
       *[spell] 已复制这个法术的链接。它也可以粘贴到游戏中。
    }

## list

list-and = { $most }和{ $last }
list-of-sentences = 。
list-separator = 、

## measure

measure-casts = 施法
measure-ink = 墨水
measure-seconds = 秒数
measure-shapes = 形态

## mode

mode-apprentice = 学徒
mode-archmage = 大法师

## name

name-and-text = { $name }：{ $text }

## pack

pack-error-cut-short-damaged = 它不完整或已损坏。请重新下载
pack-error-damaged = 它已损坏：{ $detail }
pack-error-empty = 它是空的
pack-error-file-cannot-unpacked = 其中的文件 { $path } 无法解压：{ $detail }
pack-error-file-missing = 其中的文件 { $detail } 不见了
pack-error-holds-shader-which = { $detail } 含有着色器，而关卡包不能携带着色器
pack-error-images-million-pixels = 它的图片共有 { $count } 百万像素，而上限是 { $most } 百万
pack-error-instance-file-no = { $detail } 含有一个实例，其来源文件不是预制件
pack-error-kind-file-pack = { $detail } 属于关卡包不能携带的文件类型
pack-error-larger-than-mb = 它超过了关卡包的上限 { $most } MB
pack-error-level-not-scene = 关卡 { $detail } 不是场景
pack-error-lies-within-more = { $path } 嵌套在超过 { $most } 层预制件中
pack-error-manifest-no-proper = 清单中没有 { $detail } 的有效 ID
pack-error-more-than-files = 它超过了关卡包的上限 { $most_files } 个文件
pack-error-more-than-nodes = { $path } 的节点超过了 { $most } 个
pack-error-not-pack-but = 它不是关卡包，而是别的文件
pack-error-prefab-contains-itself = 预制件 { $detail } 包含了它自己
pack-error-same-id-another = { $detail } 与另一个文件的 ID 相同
pack-error-shader-which-pack = { $detail } 是着色器，而关卡包不能携带着色器
pack-error-two-files-named = 它有两个名为 { $name } 的文件
pack-error-unpacks-mb-limit = 它解压后有 { $size } MB，而关卡包的上限是 { $most } MB
pack-error-uses-asset-missing = { $detail } 用到了关卡包和游戏中都没有的资源，ID 为 { $second }
pack-error-zip-but-not = 它是 zip，但不是关卡包：里面没有 { $manifest }

## packs

packs-also-version-pack = 你还有一个同名关卡包，版本为 { $version }
packs-can-play-until = 退出前你都可以玩 { $title }，但它未能保存：{ $error }
packs-cannot-removed = 无法移除：{ $error }
packs-file-been-renamed = 它的文件已被改名
packs-installed = { $title } 已安装。
packs-no-file-chosen = 未选择文件
packs-nothing-installed = 未从 { $name } 安装任何内容：{ $reason }。
packs-now-version-progress = { $title } 现在是版本 { $version }。你的进度已保留。
packs-pack-removed = 关卡包已移除。
packs-put-one-place = { $doubt }要换成这一个吗？
packs-remove = 移除
packs-remove-all-levels =
    移除 { $title } 及其所有关卡？

    你在其中的进度会保留，以备再次安装。
packs-remove-scores-kept =
    移除 { $title }？

    你在其中的成绩会保留，以备再次打开它的链接。
packs-removed-pack-name = 你移除过一个同名关卡包
packs-replace = 替换
packs-update = 这是更新
packs-version-version = 你的 { $title } 是版本 { $old }，而这个是版本 { $version }。
packs-version-which-may =
    这是 { $title } 的版本 { $version }。{ $other }，那个可能出自别人之手。

    这是那一个的更新吗？如果是，它会取而代之，并继承进度。如果不是，两个关卡包各自保留。

## pause

pause-back-building = 返回建造
pause-build-trial = 建造试炼
pause-carry = 搬运
pause-cast = 施法
pause-choose-saved-spell = 选择已存法术
pause-copy = 复制
pause-copy-link = 复制链接
pause-draw-glyph-open = 在翻开的书页上画符文
pause-journal = 手记
pause-jump = 跳跃
pause-open-close-book = 打开或合上书
pause-restart-riddle = 谜题重来
pause-restart-trial = 试炼重来
pause-run = 奔跑
pause-save-last-8 = 保存最近 8 秒
pause-set-off-waiting = 发动待命的法术
pause-spell-editor = 法术编辑器
pause-take-up-put = 拿起或放下书
pause-tidy-level = 整理此关卡
pause-tidy-tower = 整理高塔
pause-towers-seed = 这座高塔的种子是 { $full_seed }
pause-undo-last-cast = 撤销上次施法
pause-walk = 行走

## player

player-leave-helm = 离舵
player-take-helm = 掌舵

## proof

proof-broke-nothing = { $noun }什么也没打坏
proof-did-not-fire = 它没有触发满 { $every } 次
proof-ended-before-timer = 定时未到，{ $noun }就结束了
proof-glass-began-again = { $noun }还没结束，试法镜就重来了
proof-glass-began-again-before = 延迟还没结束，试法镜就重来了
proof-hit-nothing = { $noun }什么也没命中
proof-hit-only-walls = { $noun }只命中了墙
proof-met-nothing-passes = { $noun }没遇到能通过筛选的东西
proof-never-bounced = { $noun }从未反弹
proof-no-room-another = 容不下更多形态了
proof-no-thing-where = 它的阶段启动处没有物体
proof-stage = 阶段

## proving

proving-wizard-died = 那位巫师死于{ $cause }。

## puzzle

puzzle-finished = 完成
puzzle-finished-2 = 你完成了“{ $title }”。
puzzle-glass-cold-hard = 镜面又冷又硬。这里一定有什么能打开它。
puzzle-leads-level-not = 它通往一个尚未安装的关卡。
puzzle-one-more-seal = 又一道封印动了动，但它要你为它单独施一次法。
puzzle-out-order = 顺序不对
puzzle-seal-another-floor = 另一层楼有道封印动了动，但它得亲眼看你施法。
puzzle-somewhere-below-something = 楼下某处，有什么开始扫地了。
puzzle-starts-again-first = { $slip }。从第一个重新开始。
puzzle-too-slow = 太慢了
puzzle-too-soon = 太早了
puzzle-undo-tidy-try = { $objection }撤销或整理后再试。
puzzle-walk = 走进去，就到了“{ $title }”。
puzzle-will-not-go = 它扳不回去了。

## quality

quality-high = 高
quality-low = 低
quality-medium = 中

## receiving

receiving-authors-win-been = 作者的胜利已重演一遍，此关确实能过。
receiving-level-refused = 关卡被拒绝：{ $problem }。
receiving-not-proved = 未通过验证
receiving-proved = 已验证
receiving-win-came-does = 随附的胜利在这里不成立。你仍可以试试。

## refresh

refresh-built-level-not = 有个自制关卡未保存：{ $trouble }。
refresh-not-saved-export = 未保存：{ $trouble }。要留住高塔，请在暂停画面将它导出。
refresh-opening-level = 正在打开关卡……

## requests

requests-journal = 来自手记
requests-read-them-afresh = 重新解读

## riddle

riddle-all-found = 全找到了。
riddle-all-found-if = 全找到了。要是不成，就擦除其他印记，或按 { $restart } 重新瞄准。
riddle-all-found-more = 全找到了。同一符文的印记越多，它的部件就越强。
riddle-cast-page = 施放这一页：{ $cast }。
riddle-marks = { $count } 个印记
riddle-pages = { $count } 页
riddle-press-call-book = 按 { $take } 把书召回。
riddle-press-draw-mark = 按 { $open }，随便在哪儿画个印记。
riddle-press-move-mark = 按 { $open }，移动印记或再画一个。“热”表示离所需部件很近。“冷”表示很远，或符文不对。
riddle-result = Marginalia { $day }的谜题：{ $score }
riddle-wanted = 所需
riddle-wanted-page = 所需（第 { $number } 页）

## running

running-nothing-undo = 没有可撤销的操作。

## runtime

runtime-air-holds-only = 空中最多容纳 { $most_live_shapes } 个形态，其余的消散了。
runtime-too-many-stages = 等待启动的阶段太多，其余的消散了。

## saves

saves-browser-clearing-site = 此浏览器。清除网站数据会删掉它们，舍不得的请导出
saves-effects-volume = 音效音量
saves-field-view = 视野
saves-fullscreen = 全屏
saves-game-speed = 游戏速度
saves-interface-scale = 界面缩放
saves-invert-up-down = 上下反转
saves-lower-when-slow = 卡顿时降低
saves-marginalia-home-not = MARGINALIA_HOME 不是文件夹路径：{ $error }
saves-master-volume = 主音量
saves-memory-until-game = 内存，直到游戏结束
saves-missing = 它不见了
saves-music-volume = 音乐音量
saves-no-user-folder = 你没有用户文件夹；请在 MARGINALIA_HOME 中指定一个
saves-off = 关
saves-on = 开
saves-out-of-range = “{ $name }”的值是 { $value }，但应在 { $least } 到 { $most } 之间
saves-packs-cannot-kept = 关卡包无法保存到：{ $name }
saves-quality = 画质
saves-record-clips = 短片录制
saves-reduced-flashes = 减少闪光
saves-reduced-motion = 减少晃动
saves-sensitivity = 灵敏度
saves-toggle-carry = 切换式搬运
saves-toggle-held-spells = 切换式持续施法
saves-toggle-run = 切换式奔跑
saves-usual = 默认
saves-vsync = 垂直同步
saves-writing-cut-off = 写入被中断

## score

score-casts = { $count } 次施法
score-ink = { $count } 点墨水
score-seconds = { $count } 秒
score-shapes = { $count } 个形态

## seed

seed-no-edition-release = 没有第 { $edition } 版；当前游戏只有第 1 至 { $newest_edition } 版
seed-seed-whole-number = 种子是最多 19 位的整数，不能是 { $typed }

## settings

settings-also = 也用于：{ $rival }
settings-begin-wake-up = 开始或醒来
settings-draw = 画{ $name }
settings-everything-came = 一切都已恢复原样。
settings-left-no-change = { $problem }。文件保持原样，在你重置设置之前，任何更改都不会保存。
settings-open-close-use = 打开、合上或使用
settings-press-one = 请按键
settings-put-every-setting = 把所有设置、按键和按钮恢复原样？
settings-reset-all = 全部重置
settings-reset-lasts-only = 重置只在退出前有效：{ $error }
settings-settings-last-only = 设置只在退出前有效：{ $error }
settings-skip-ask-hints = 跳过或查看提示
settings-spell = 法术 { $number }
settings-spell-editor = 法术编辑器
settings-take-up-book = 拿起书
settings-try-build-draft = 试玩或建造草稿
settings-unreadable = 无法读取设置

## sharing

sharing-book-clasped-shut = 这本书扣得死死的，里面自带法术。
sharing-book-hand-page = 你手中的书有一页还没施放过，所以手记里没有副本。要覆盖它吗？
sharing-copied-new-tower = 已复制。用这个种子建的新高塔，解读书页的方式和你的一样。
sharing-devices-clock-not = 按此设备的时钟，{ $day }在 UTC 时区还没开始。
sharing-hold-no-book = 你手里没有书。关闭手记，看着一本书，按 { $take }。
sharing-no-page-found = 用你已知的符文，找不到能在这里施放它的书页。
sharing-no-riddle-opened = 未打开谜题：{ $problem }
sharing-nothing-pasted-leave = 未粘贴任何内容：请先离开谜题。
sharing-page = 来自书页
sharing-page-casts-nothing = 那一页什么也施放不出
sharing-riddles-chart-does = 这道谜题的图谱上还没有它。
sharing-seed-box-choose = 种子已填入框中。选择学徒或大法师，用它建一座高塔。
sharing-spell-came-link = 链接附带了一个法术。你进入高塔时它就会打开。
sharing-what-page-casts = 这是那一页在画下它的高塔里施放的法术。
sharing-write-over = 覆盖

## sitting

sitting-died = 你死于{ $cause }。
sitting-spell-ended-task = 法术结束了，任务还没完成。
sitting-task-not-done = 任务未在 { $seconds } 秒内完成。
sitting-wand-did-not = 魔杖没有施放它。
sitting-won = 用时 { $seconds } 秒过关。

## tab

tab-casting = 施法方式
tab-effect = 效果
tab-element = 元素
tab-filter = 筛选
tab-modifier = 修饰
tab-path = 轨迹
tab-shape = 形态
tab-spell = 法术
tab-trigger = 触发

## thumbs

thumbs-cast = 施法
thumbs-hint = 提示
thumbs-open = 打开
thumbs-put-down = 放下
thumbs-set-off = 发动
thumbs-take = 拿起

## title

title-far = 已用 { $pages }
title-five-minutes-book = 一本书，五分钟
title-release = 版本 { $version }
title-save-cannot-read = 存档无法读取。看看还能怎么办
title-seed-edition-harder = 这是第 { $edition } 版的种子，比较难学。
title-solved = 用 { $pages }解开
title-use-edition = 使用第 { $newest_edition } 版

## toasts

toasts-back-tower = 你回到了高塔
toasts-beat-friends = 超过朋友的 { $mark }
toasts-challenge-refused = 挑战被拒绝
toasts-discovered = 发现：{ $names }
toasts-go-try-door = 去推推门吧。
toasts-holds-part-no = {" "}它有一个别的符文都施放不了的部件。
toasts-holds-parts-no = {" "}它有一些别的符文都施放不了的部件。
toasts-journal-says-what = 手记里写着各自的用途。
toasts-ligature = 连笔：{ $one }与{ $other }
toasts-new-glyph = 新符文：{ $name }
toasts-pick-open-page = 在翻开的书页上选它，就能画出来。
toasts-press-over-open = 指向翻开的书页按 { $key }，就能画出来。
toasts-progress-kept = { $problem }你在那里的进度已保留。
toasts-seal-broken = 封印已破：{ $title }
toasts-seals-broken = { $all } 道封印已破 { $broken } 道。{ $next }
toasts-something-opened-nearby = 附近有什么打开了。
toasts-something-wrong = 出问题了
toasts-their-replay-been = 对方的回放已核对，成绩属实。
toasts-way-shut = 此路不通
toasts-wherever-they-touch = 它们无论在哪里相触，都会给出{ $name }。

## tower

tower-list-back-tower = 它回来了，现在是高塔 { $slot }。
tower-list-can-brought-back = 在你删除另一座或需要腾出空间之前，它都可以恢复。
tower-list-cannot-brought-back = 无法恢复：{ $error }
tower-list-cannot-deleted = 无法删除：{ $error }
tower-list-days-ago = { $count } 天前
tower-list-delete = 删除
tower-list-delete-tower-only =
    删除这座高塔？

    { $title }{ $summary }

    只有最后删除的那座高塔可以恢复。
tower-list-hours-ago = { $count } 小时前
tower-list-just-now = 刚刚
tower-list-minutes-ago = { $count } 分钟前
tower-list-nickname =
    { $kind ->
       *[0] 歪歪扭扭
        [1] 四面漏风
        [2] 会吹口哨
        [3] 长满青苔
        [4] 倾斜
        [5] 墨迹斑斑
        [6] 失眠
        [7] 烤焦
        [8] 潮乎乎
        [9] 嗡嗡作响
        [10] 积灰
        [11] 星光下
        [12] 嘎吱作响
    }的{ $building ->
       *[0] 尖塔
        [1] 角楼
        [2] 主堡
        [3] 怪楼
        [4] 钟楼
        [5] 塔楼
        [6] 鸟窝
        [7] 尖顶
        [8] 烟囱
        [9] 针塔
        [10] 栖木
    }
tower-list-no-room-keep = 空间不足，没能留下它以备恢复。
tower-list-nothing-exported = 未导出任何内容：{ $problem }
tower-list-played = { $time }玩过
tower-list-tower = 高塔 { $slot }
tower-list-tower-deleted = 高塔已删除。{ $outlook }
tower-list-unsaved-tower = 未保存的高塔
tower-list-where = { $tower }（你在这里）

## towers

towers-another-window-changed = 另一个窗口改动了这座高塔的存档。那份存档已保留，你将在副本高塔 { $slot } 中继续。
towers-leave = 离开
towers-level-no-save = 此关卡没有 { $missing }。存档会保留它们。书页施放时会略过它们，连线法术则会等它们回来。
towers-nothing-imported = 未导入任何内容：{ $problem }
towers-now-two-towers = 现在有两座高塔了
towers-pages-cast-what = 你的书页施放的法术不变。想更换时，请在暂停画面选择“{ $button }”。
towers-play = 游玩
towers-play-last-good = 玩最近的完好副本
towers-save-kept-but = 存档已原样保留，但无法读取：{ $problem }
towers-seed-discoveries-seals = { $mode }，种子 { $seed }。发现：{ $found }，封印：{ $seals }，法术：{ $count }
towers-some-parts-missing = 有些部件缺失
towers-tower-cannot-opened = 无法打开高塔 { $slot }：{ $problem }
towers-tower-could-not =
    你所在的高塔未能保存。要离开，并丢掉上次保存以来的进度吗？

    想留住它，就先别走，把它导出。
towers-towers-kept = 高塔的保存位置：{ $place }。

## trial

trial-again = 再来
trial-attempt-spoilt = 这次尝试作废了。
trial-back-building = 返回建造
trial-back-tower = 返回高塔
trial-barred = 禁用
trial-best-scores-no = 你的最佳成绩。不必在一次尝试中达到所有标杆。
trial-build = 建造
trial-checking-can-won = 正在确认此关能过。作者的胜利正在后台重演。
trial-checking-friends-score = 正在核对朋友的成绩。对方的回放正在后台播放。
trial-clip = 短片
trial-each-different-page = 首次解开谜题之前，每张不同的书页都计数。
trial-friends-mark =
    { $standing ->
        [beaten] 你超过了朋友的 { $mark }。
        [matched] 你追平了朋友的 { $mark }。
       *[open] 去超过朋友的 { $mark }。
    }
trial-hint = 提示
trial-ink-casts = 墨水 { $ink }     施法 { $casts }     { $seconds } 秒
trial-lent = 借用
trial-marks = 印记
trial-no-casts-left = 施法次数已用完。
trial-on-to = 前往“{ $title }”
trial-pages = 书页
trial-pages-2 = 书页 { $pages }
trial-press-wire-spell = 按 { $key }，为此试炼连一个法术。
trial-replay-fly-about = 这是回放。你可以随意飞。
trial-replay-no-longer = 这段回放已无法过关。游戏或关卡后来有了变动，你的成绩仍然保留。
trial-restart = 重来
trial-shapes-effects = 形态和效果
trial-solved-further-pages = 已解开。之后的书页不再计数。
trial-stop = 停止
trial-watch-failed =
    观看 { $number }
    失败
trial-watch-won =
    观看 { $number }
    过关
trial-won = 过关。
trial-won-better-than = 过关，而且比之前更好。
trial-won-draft = 过关。返回建造，就能分享了。
trial-won-no-one = 过关。不必在一次尝试中达到所有标杆。
trial-won-no-replay = 过关，但没有回放：这次尝试太长存不下，或是从存档接着玩的。

## trials

trials-challenge-cannot-shown = 无法显示挑战：{ $problem }。
trials-copied-paste-into = 已复制，可粘贴到聊天中。不含剧透。
trials-kept-beside-level = 已保存在关卡旁，名为 { $files }。
trials-replay-cannot-played = 该回放无法播放：{ $problem }。你的成绩仍然保留。
trials-write-over = 覆盖
trials-write-over-2 = 覆盖 { $taken }？

## typing

typing-amount = { $least } 到 { $most } 之间的数值
typing-search = 搜索
typing-seed-link-code = 种子、链接或分享码
typing-signs-words = 告示牌上的文字
typing-spells-name = 法术名称
typing-words-card = 卡片上的文字

## unit

unit-a-second = 点/秒
unit-copies = 份
unit-damage = 点伤害
unit-events = 次
unit-health = 点生命
unit-kg = 千克
unit-m = 米
unit-m-s = 米/秒
unit-m-s-each-s = 米/秒²
unit-of-5 = / 5
unit-rad-s = 弧度/秒
unit-s = 秒
unit-shapes = 个形态
unit-share = 比例
unit-the-gap = 倍间距
unit-things = 个物体

## unknown

unknown-room = 房间
unknown-setting = 设置
unknown-thing = 物体

## upgrade

upgrade-accept-new-parts = 接受新部件（{ $count }）
upgrade-edition-each-mark = 在第 { $newest_edition } 版中，每个印记的含义保持不变，学到的东西可以积累。
upgrade-every-page-read =
    { $gain }

    你的书和手记里的每一页都会重新解读，所以图谱要从头再来。你的发现、符文、封印和连线法术都会保留。此操作无法撤销。
upgrade-move-edition = 改用第 { $newest_edition } 版
upgrade-new-parts-need = 新部件需要在符文的图谱上占些位置。
upgrade-release-books-can = 此版本的书有章可循
upgrade-release-new-parts = 此版本有新部件

## versioned

versioned-begins-comment-which = 它以注释开头，而 JSON 不允许注释
versioned-cannot-brought-format = 无法从格式 { $from } 转换为 { $to }：{ $cause }
versioned-chats-backticks-round = 它前后带着聊天用的反引号；请去掉
versioned-cut-short-line = 它在第 { $line } 行断掉了，有一部分没被复制或保存
versioned-empty = 它是空的
versioned-format-newer-release = 它是格式 { $found }，来自更新的版本；此版本读取的是格式 { $format }
versioned-larger-than-mb = 它超过了{ $what }的上限 { $megabytes } MB
versioned-not = 它不是{ $what }：{ $detail }
versioned-not-but-some = 它不是{ $what }，而是别的文本
versioned-not-lacks-format = 它不是{ $what }：缺少 "format": { $format }

## warmth

warmth-cold = 冷
warmth-found = 找到
warmth-hot = 热
warmth-warm = 温

## wizard

wizard-cannot-lift-what = 你没法搬起自己脚下的东西。
wizard-error-open-spell = { $name } 有错误。请在法术编辑器中打开它。
wizard-magic-holds-where = 魔法把它定在了原处。“奥术”可以解开。
wizard-no-spell-key = 按键 { $key } 上没有法术。可以在法术编辑器里放一个。
wizard-page-empty-open = 书页是空的。打开书，画一个符文。
wizard-part-not-discovered = { $name } 含有你尚未发现的部件。
wizard-riddle-answered-page = 谜题要用书页作答。拿起它的书。
wizard-spell-empty-wire = 这个法术是空的。给它的“起点”连点什么。
wizard-spell-part-not = 这个法术含有你尚未发现的部件。
wizard-trial-allows-no = 此试炼不能再施法了。重来（{ $restart }）或撤销（{ $undo }）吧。
wizard-trial-only-magic = 在此试炼中，只能用魔法移动物体。
wizard-wand-needs-spell = 魔杖需要法术。拿起一本书，或自己连一个。

## workbench

workbench-draft = { $stem } 草稿

## wrong

wrong-files-file-damaged = 该文件已损坏。
wrong-files-file-settings = 那是设置文件。
wrong-files-not = 那不是{ $what }。
wrong-files-page-paste-text = 那是书页。请把它的文本粘贴到手记里。
wrong-files-replay = 那是回放。
wrong-files-saved-tower-import = 那是高塔存档。请在标题画面的“你的高塔”中导入。
wrong-files-spell-file-paste = 那是法术文件。请把它的文本粘贴到法术编辑器里。
