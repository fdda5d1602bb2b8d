sentence-shape = { sentence-number } { $noun } { $element } { $adjectives }
sentence-number =
    { $count ->
        [1] { $gender ->
            [f] uma
           *[m] um
        }
        [2] { $gender ->
            [f] duas
           *[m] dois
        }
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
        [11] onze
        [12] doze
       *[other] { $count }
    }
sentence-adjectives = { $before } e { $next }

sentence-with = { $shape } com { $effects }
sentence-effects = { $effects } { $on_you }
sentence-effects-and-shape = { $effects } { $on_you }, e { $shape }
sentence-touch = um toque { $element }
sentence-nothing = nada

sentence-filtered = { $subject } ({ $filters })
sentence-except = { $turned }, { $except }
sentence-except-and = { $turned }, { $except }, e { $rest }

sentence-that = { $subject } que, { $clauses }
sentence-clauses = { $before } e, { $next }
sentence-cue = { $trigger } { $rarely }
sentence-cue-and-delay = { $cue } e { $delay }
sentence-brackets = ({ $object })
sentence-releases =
    { $count ->
        [1] { $when }, solta { $object }
       *[other] { $when }, soltam { $object }
    }
sentence-casts =
    { $count ->
        [1] { $when }, lança { $object }
       *[other] { $when }, lançam { $object }
    }
sentence-splits =
    { $count ->
        [1] { $when }, se divide em { $object }
       *[other] { $when }, se dividem em { $object }
    }
sentence-keeps-casting =
    { $count ->
        [1] { $when }, fica lançando { $object }
       *[other] { $when }, ficam lançando { $object }
    }
sentence-charges =
    { $count ->
        [1] { $when }, carrega { $object }
       *[other] { $when }, carregam { $object }
    }

sentence-opening = { $before }, { $next }

own-s =
    { $count ->
       *[1] {""}
        [other] s
    }
own-es =
    { $count ->
       *[1] {""}
        [other] es
    }
own-o =
    { $gender ->
        [f] a{ own-s }
       *[m] o{ own-s }
    }
