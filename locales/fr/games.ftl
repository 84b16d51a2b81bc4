games-daily = Un code par jour, le même pour tous
games-solo = Trouve un nombre en dix essais
games-bulls = Perce un code à quatre chiffres
games-duel = Fais deviner un nombre à un ami
games-puzzles = Déduis le seul code qui convient
games-analyse = Analyser un jeu
games-analyse-about = Colle des indices et vois ce qui convient
games-under-way = { $guesses ->
    [one] En cours : déjà { $guesses } essai
   *[other] En cours : déjà { $guesses } essais
}
games-daily-open = { $streak ->
    [0] Pas encore joué
    [one] Pas encore joué · Série de { $streak } jour
   *[other] Pas encore joué · Série de { $streak } jours
}
games-daily-won = { $streak ->
    [0] Gagné aujourd’hui
    [one] Gagné aujourd’hui · Série de { $streak } jour
   *[other] Gagné aujourd’hui · Série de { $streak } jours
}
games-daily-lost = Joué aujourd’hui. Un nouveau arrive demain.
games-ways = Autres façons de jouer
games-you-hide = Tu caches
games-you-hide-about = L’ordinateur devine
games-adversary = Filou
games-adversary-about = Le secret bouge sans cesse
games-strict = Strict
games-strict-about = Que des essais qui peuvent gagner
games-number = Nombre
games-code = Code
games-with-number = { $way } : nombre
games-with-code = { $way } : code
preset-mastermind = Façon Mastermind
preset-thousand = 1 à 1 000
preset-lock = Cadenas à 3 chiffres
settings-own = Ou crée ton jeu
settings-secrets = Laisse les deux vides pour avoir la surprise. Tous ceux qui écrivent le même nom de salon ont les mêmes secrets.
settings-play = Jouer
settings-system-keyboard = Utiliser le clavier de l’appareil
rules-solo = Trouve le nombre secret avant d’être à court d’essais. Après chaque essai, on te dit s’il est trop petit ou trop grand.
rules-number-picture = { $low } était trop petit et { $high } trop grand, donc le secret est un nombre de { $min } à { $max }.
rules-duel = Un joueur cache un nombre et choisit combien d’essais aura l’autre. Si l’autre le trouve, il gagne la manche. Sinon, celui qui l’a caché gagne. Puis vous échangez les rôles.
rules-bulls = Le secret est un code aux chiffres tous différents, qui peut commencer par 0. Après chaque essai, on te dit combien il a de taureaux et de vaches.
rules-notes = Pour mettre une note, touche un chiffre que tu as joué. Une fois : il est barré. Deux fois : il est présent, mais à une autre place. Trois fois : il va juste là. Un cercle en pointillé montre un chiffre que tu crois présent, à une place que tu n’as pas exclue.
rules-repeats = Si ton essai répète un chiffre, ce chiffre compte à chaque fois. Quand le secret peut lui aussi répéter des chiffres, chaque chiffre du secret ne compte qu’une fois.
rules-daily = Un code par jour, le même pour tous, en huit essais. Seule ta première manche compte. Gagne le jour même pour garder ta série.
rules-you-hide = Pense à un secret et réponds aux essais de l’ordinateur. Si tu te trompes, touche ta réponse pour la changer.
rules-adversary = L’ordinateur ne choisit aucun secret. Il donne la réponse qui laisse le plus de secrets possibles, mais il ne ment jamais.
rules-always-title = Dans tous les jeux
rules-always = Une faute de frappe qui n’est pas un essai ne coûte rien. Tout vrai essai compte, même s’il ne peut pas gagner ; seul le mode strict refuse ceux-là. Tes manches restent dans ce navigateur.
rules-match = Chacun cache un code, et vous devinez à tour de rôle. Celui qui trouve en moins d’essais gagne. Chacun joue autant de tours, donc un match peut être nul.
