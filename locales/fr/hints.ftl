hint-thinking = Je réfléchis…
hint-failed = Le coach n’a pas pu être chargé. Vérifie ta connexion et appuie encore sur Aide.
card-close = Masquer cette carte
hint-mark = Noter
hint-next-step = Suite
hint-why = Pourquoi ?
hint-go-on = Et après ?
hint-sum-up = Résumer
hint-inner-title = Si { $assumed } ({ $number } sur { $count })
hint-what-if = Et si { $assumed } ?
hint-copies-title = Combien y en a-t-il ?
hint-halve-title = Coupe en deux
hint-halve = Il reste { $count } nombres, de { $min } à { $max }. Le milieu est { $middle }. Essaie-le ! Même s’il est faux, tu pourras barrer la moitié des nombres.
hint-two-numbers = Il ne reste que { $min } et { $max }. Essaie l’un des deux : s’il est faux, c’est l’autre.
hint-one-number = Les réponses ne laissent qu’un nombre : { $number }.
hint-wrong-title = Vérifie tes notes
hint-wrong = Ta note « { $note } » est fausse.
hint-wrong-unexplained = Ta note « { $note } » est fausse : avec elle, aucun code ne respecte toutes les réponses.
hint-few-title = Peu de codes conviennent
hint-few = Seuls { $codes } respectent toutes les réponses. Dans chacun, { $facts }.
hint-spelled-title = Chaque place est remplie
hint-spelled = Lis les places de gauche à droite : le code est { $code }.
hint-ask-title = À toi d’essayer
hint-nothing-yet = On ne sait encore rien.
hint-nothing-more = Rien d’autre n’est sûr pour l’instant.
hint-nothing-easy = Il ne reste rien de facile à déduire.
hint-ask-first = Un bon premier essai { $asks }.
hint-ask = Ici, un bon essai { $asks }.
hint-ask-any = Fais un essai qui teste ce que tu connais le moins.
hint-ask-only = Un seul code respecte toutes les réponses. Sauras-tu le trouver ?
best-guess = Meilleur essai
strong-guess = Un très bon essai
estimate = Estimation
searching = Recherche
details = Détails
best-only = C’est le seul qui respecte toutes les réponses.
best-last = C’est le dernier essai : il faut donc un des { $all } qui peuvent encore gagner.
best-halves = Il partage les { $all } en deux : au pire, il en laisse { $worst }.
best-can-win = Il peut gagner. Il { $asks }. Sur { $all }, il en laisse au pire { $worst }.
best-cannot-win = Il ne peut pas gagner, mais il { $asks }. Sur { $all }, il en laisse au pire { $worst }.
best-chance = Tu as { $percent } % de chances de gagner avant la fin de tes essais.
best-chance-estimate = Tu as environ { $percent } % de chances de gagner avant la fin de tes essais.
best-slim-chance = Il reste si peu d’essais que tu as moins de 1 % de chances de gagner.
best-no-chance = Il reste trop peu d’essais pour battre le filou.
best-no-chance-estimate = Le coach ne voit aucun moyen de battre le filou à temps.
best-takes = { $guesses ->
    [one] À partir d’ici, il faut { $guesses } essai.
   *[other] À partir d’ici, il faut { $guesses } essais.
}
best-takes-on-average = { $guesses ->
    [one] À partir d’ici, il faut { $guesses } essai en moyenne.
   *[other] À partir d’ici, il faut { $guesses } essais en moyenne.
}
best-equals = Tout nombre de { $min } à { $max } est aussi bon.
best-means-strict = C’est le meilleur parmi les essais permis en mode strict.
best-means-different = C’est le meilleur parmi les essais sans chiffre répété.
split-title = Ce que laisserait chaque réponse
split-answer = Réponse
split-left = Secrets restants
