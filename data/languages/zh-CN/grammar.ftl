sentence-shape =
    { $count ->
        [1] 一{ $gender }{ $adjectives }{ $element }{ $noun }
       *[other] { sentence-number }{ $gender }{ $adjectives }{ $element }{ $noun }
    }
sentence-number =
    { $count ->
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
        [11] 十一
        [12] 十二
       *[other] { $count }
    }
sentence-adjectives = { $before }{ $next }

sentence-with =
    { $case ->
        [object] 附带{ $effects }效果的{ $shape }
       *[top] { $shape }，附带{ $effects }效果
    }
sentence-effects = { $on_you }{ $effects }效果
sentence-effects-and-shape = { $on_you }{ $effects }效果，以及{ $shape }
sentence-touch = 一次{ $element }触碰
sentence-nothing = 空法术

sentence-filtered = { $subject }（{ $filters }）
sentence-except = 与“{ $turned }”{ $except }
sentence-except-and = 与“{ $turned }”{ $except }，且{ $rest }

sentence-that =
    { $case ->
        [object] { $subject }，后者{ $clauses }
       *[top] { $subject }，{ $clauses }
    }
sentence-clauses = { $before }，并且{ $next }
sentence-cue = { $trigger }{ $rarely }
sentence-cue-and-delay = { $cue }，{ $delay }
sentence-brackets = 【{ $object }】
sentence-releases = { $when }释放{ $object }
    .case = object
sentence-casts = { $when }施放{ $object }
    .case = object
sentence-splits = { $when }分裂成{ $object }
    .case = object
sentence-keeps-casting = { $when }连续施放{ $object }
    .case = object
sentence-charges = { $when }蓄力放出{ $object }
    .case = object

sentence-opening = { $before }：{ $next }
