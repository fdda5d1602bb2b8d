sentence-shape =
    { $count ->
        [1] { $adjectives } { $noun } { $element }
       *[other] { sentence-number } { $adjectives } { $noun } { $element }
    }
sentence-number =
    { $count ->
        [2] { $gender ->
            [f] две
           *[other] два
        }
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
        [10] десять
        [11] одиннадцать
        [12] двенадцать
       *[other] { $count }
    }
sentence-adjectives = { $before } { $next }

sentence-with = { $shape } с чарами { $effects }
sentence-effects = заклятие { $effects } { $on_you }
sentence-effects-and-shape = заклятие { $effects } { $on_you }, а также { $shape }
sentence-touch = касание { $element }
sentence-nothing = ничто

sentence-filtered = { $subject } ({ $filters })
sentence-except = { $turned }, { $except }
sentence-except-and = { $turned }, { $except }; притом { $rest }

sentence-that = { $subject }, { own-which } { $clauses }
sentence-clauses = { $before }, а { $next }
sentence-cue = { $trigger } { $rarely }
sentence-cue-and-delay = { $cue } { $delay }
sentence-brackets = ({ $object })
sentence-releases =
    { $count ->
        [one] { $when } выпускает { $object }
       *[other] { $when } выпускают { $object }
    }
    .case = acc
sentence-casts =
    { $count ->
        [one] { $when } творит { $object }
       *[other] { $when } творят { $object }
    }
    .case = acc
sentence-splits =
    { $count ->
        [one] { $when } делится на { $object }
       *[other] { $when } делятся на { $object }
    }
    .case = acc
sentence-keeps-casting =
    { $count ->
        [one] { $when } снова и снова творит { $object }
       *[other] { $when } снова и снова творят { $object }
    }
    .case = acc
sentence-charges =
    { $count ->
        [one] { $when } заряжает { $object }
       *[other] { $when } заряжают { $object }
    }
    .case = acc

sentence-opening = { $before } — { $next }

own-which =
    { $count ->
        [one] { $gender ->
            [m] который
            [f] которая
           *[n] которое
        }
       *[other] которые
    }
own-hard =
    { $count ->
        [one] { $gender ->
            [f] { $case ->
                [acc] ую
               *[nom] ая
            }
            [n] ое
           *[m] ый
        }
        [few] { $gender ->
            [f] ые
           *[other] ых
        }
       *[other] ых
    }
own-velar =
    { $count ->
        [one] { $gender ->
            [f] { $case ->
                [acc] ую
               *[nom] ая
            }
            [n] ое
           *[m] ий
        }
        [few] { $gender ->
            [f] ие
           *[other] их
        }
       *[other] их
    }
own-hushing =
    { $count ->
        [one] { $gender ->
            [f] { $case ->
                [acc] ую
               *[nom] ая
            }
            [n] ее
           *[m] ий
        }
        [few] { $gender ->
            [f] ие
           *[other] их
        }
       *[other] их
    }
