sentence-shape =
    { $count ->
        [1] { $gender ->
            [f] una
           *[m] un
        } { $noun } { $element } { $adjectives }
       *[other] { sentence-number } { $noun } { $element } { $adjectives }
    }
sentence-number =
    { $count ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
       *[other] { $count }
    }
sentence-adjectives = { $before } y { $next }

sentence-with = { $shape } con { $effects }
sentence-effects = { $effects } { $on_you }
sentence-effects-and-shape = { $effects } { $on_you }, y { $shape }
sentence-touch = un toque { $element }
sentence-nothing =
    { $case ->
        [objeto] un hechizo vacío
       *[other] nada
    }

sentence-filtered = { $subject } ({ $filters })
sentence-except = { $turned }, { $except }
sentence-except-and = { $turned }, { $except }, y { $rest }

sentence-that = { $subject } que, { $clauses }
sentence-clauses = { $before } y, { $next }
sentence-cue = { $trigger } { $rarely }
sentence-cue-and-delay = { $cue } y { $delay }
sentence-brackets = ({ $object })
sentence-releases =
    { $count ->
        [1] { $when }, suelta { $object }
       *[other] { $when }, sueltan { $object }
    }
sentence-casts =
    { $count ->
        [1] { $when }, lanza { $object }
       *[other] { $when }, lanzan { $object }
    }
    .case = objeto
sentence-splits =
    { $count ->
        [1] { $when }, se divide en { $object }
       *[other] { $when }, se dividen en { $object }
    }
sentence-keeps-casting =
    { $count ->
        [1] { $when }, lanza sin parar { $object }
       *[other] { $when }, lanzan sin parar { $object }
    }
    .case = objeto
sentence-charges =
    { $count ->
        [1] { $when }, carga { $object }
       *[other] { $when }, cargan { $object }
    }
    .case = objeto

sentence-opening = { $before }, { $next }

own-s =
    { $count ->
        [1] {""}
       *[other] s
    }
own-o =
    { $gender ->
        [f] a{ own-s }
        [fa] a{ own-s }
       *[m] o{ own-s }
    }
own-es =
    { $gender ->
        [f] a{ own-s }
        [fa] a{ own-s }
       *[m] { $count ->
            [1] {""}
           *[other] es
        }
    }
