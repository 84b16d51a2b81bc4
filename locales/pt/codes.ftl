repeat-scoring = Cada repetição de um dígito conta separadamente.
tap-to-note = { $count ->
    [0] { $count } possíveis
    [one] { $count } possível
   *[other] { $count } possíveis
}. Para anotar, toque em um dígito do seu palpite.
own-note = Você marcou { $digit } como “{ $mark }”. As marcas são ideias suas, então podem estar erradas.
example-title = Exemplo: se o segredo fosse { $secret }
example-bull = O { $digit } está na casa certa: é uma mosca.
example-cow = O { $digit } está no segredo, mas em outra casa: é um tiro.
example-caveat = Você fica sabendo quantos são, mas não quais.
notes = Suas anotações
notes-keys = As setas movem. O espaço marca.
notes-anywhere = Tem?
notes-place = { $place ->
    [1] 1ª
    [2] 2ª
    [3] 3ª
    [4] 4ª
    [5] 5ª
   *[other] 6ª
}
note-on-digit = Anotação sobre o { $digit }: { $mark }
note-on-place = { $digit } na casa { $place }: { $mark }
note-open = sem marca
note-out = fora
note-not-here = não é aqui
note-in = dentro
note-elsewhere = dentro, mas não aqui
note-here = aqui
