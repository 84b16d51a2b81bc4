clues-in-line = Linha { $line }: { $why }
clues-empty = Nenhuma pista encontrada. Escreva um palpite e depois a resposta, como 1234 1A2B.
clues-too-long = O texto passa do limite de { $limit } caracteres.
clues-too-many = Há mais pistas do que o limite de { $limit }.
clues-length = Um palpite tem de três a seis dígitos, e este tem { $found }.
clues-other-length = Este palpite tem { $found ->
    [one] { $found } dígito
   *[other] { $found } dígitos
}, mas o da linha { $line } tem { $first }.
clues-no-answer = Este palpite está sem resposta. Escreva as moscas e os tiros depois dele.
clues-half-answer = Um número sozinho pode ser de moscas ou de tiros. Escreva os dois, moscas primeiro.
clues-twice = Esta resposta dá as moscas ou os tiros duas vezes.
clues-too-many-right = São { $right } dígitos certos em um palpite de apenas { $length }.
clues-unclear-b = B pode ser de moscas ou de tiros. Escreva a resposta inteira, como 2A0B ou 2B0C.
clues-unknown = Não dá para ler “{ $word }” como parte de uma resposta.
clues-foreign = Não dá para usar { $name } aqui: este jogo é feito só das pistas. Tire isso do link.
clues-unclear-columns = Talvez os dois números não sejam moscas e depois tiros. Escreva cada resposta como 1A2B.
clues-unclear-guess = O primeiro dígito pode ser o número da jogada. Confira o palpite.
clues-colours = Um link precisa de dígitos. Cole as cores em Analisar.
