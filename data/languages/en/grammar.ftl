# How a spell is read back in words. The game walks the spell, and these messages give each language its own order and forms.
#
# A message's attribute .case names the case that its object is put in. That object's messages are then given it as $case.
# A noun's attribute .gender is given as $gender to the words that go with it, and $count is how many of the shape there are.
# An argument can be empty. Spaces that are left over are removed.

# A stage's shape. $vowel is true if the first of $adjectives and $noun starts with a vowel.
sentence-shape =
    { $count ->
        [1] { $vowel ->
            [true] an
           *[false] a
        } { $adjectives } { $noun } { $element }
       *[other] { sentence-number } { $adjectives } { $noun }s { $element }
    }
sentence-number =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $count }
    }
sentence-adjectives = { $before } { $next }

# What a stage is. The .case of sentence-with is that of its effects.
sentence-with = { $shape } with { $effects }
sentence-effects = { $effects } { $on_you }
sentence-effects-and-shape = { $effects } { $on_you }, and { $shape }
sentence-touch = a touch { $element }
sentence-nothing = nothing

# Its filters. $except turns round those in $turned.
sentence-filtered = { $subject } ({ $filters })
sentence-except = { $turned }, { $except }
sentence-except-and = { $turned }, { $except }, and { $rest }

# Its triggers. Here $count and $gender are the subject's, and the .case of each verb is that of its $object.
sentence-that = { $subject } that, { $clauses }
sentence-clauses = { $before } and, { $next }
sentence-cue = { $trigger } { $rarely }
sentence-cue-and-delay = { $cue } and { $delay }
sentence-brackets = ({ $object })
sentence-releases =
    { $count ->
        [1] { $when }, releases { $object }
       *[other] { $when }, release { $object }
    }
sentence-casts =
    { $count ->
        [1] { $when }, casts { $object }
       *[other] { $when }, cast { $object }
    }
sentence-splits =
    { $count ->
        [1] { $when }, splits into { $object }
       *[other] { $when }, split into { $object }
    }
sentence-keeps-casting =
    { $count ->
        [1] { $when }, keeps casting { $object }
       *[other] { $when }, keep casting { $object }
    }
sentence-charges =
    { $count ->
        [1] { $when }, charges up { $object }
       *[other] { $when }, charge up { $object }
    }

# What comes first, such as a delay, and then the rest.
sentence-opening = { $before }, { $next }
