# Why a link cannot be played. Parameters such as min and max keep their English names.

link-refused = This link cannot be played
play-random-round = Play a random round
link-too-long = The link is longer than the limit of { $limit } characters.
# $why is one of the sentences below.
link-parameter = { $name } cannot be “{ $value }”. { $why }
link-too-many-secrets = A link holds at most { $limit } secrets.
link-blank = It needs a value.
link-twice = It is given twice, with different values. Keep one.
link-one-of = It must be { $words }.
link-between = It must be a whole number from { $min } to { $max }.
link-between-because = It must be a whole number from { $min } to { $max }. { $why }
link-no-secret = It must be { $secrets }. { $why }
link-empty-range = min ({ $min }) cannot be greater than max ({ $max }).
link-too-few-digits = Without repeats, a length of { $length } needs at least { $length } digits.
link-second-source = A round has one source of secrets, and { $other } is given too. Keep one.
link-not-in-game = { $game } has no such setting.
link-fixed-by = { $other } already fixes this setting. Leave it out.
link-damaged = This link is damaged: it was cut or edited. Ask for the whole link.
link-newer = This link needs a newer version of Hunch. Reload while online.
link-no-such-daily = It must be a date from { $first } to { $today }.
link-before-dailies = This device’s date is { $today }, but the first daily is for { $first }. Check its clock.
link-not-yet = Not open yet
link-coming-daily = This daily opens on { $day }. Here it is still { $today }.

# What a game's secrets are, inside a sentence.
secrets-numbers = a whole number from { $min } to { $max }
secrets-codes = { $length } different digits from 0 to { $max }
secrets-codes-with-repeats = { $length } digits from 0 to { $max }, repeats allowed
link-needs-one-each = Each of its values needs a value of { $other } to go with it.
link-foreign = { $name } cannot be used here: this game has no such setting. Leave it out.
