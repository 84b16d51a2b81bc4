# The choice of a language.

# This language's own name for itself, such as "Deutsch".
language-name = English
# A button that offers this language to someone who sees the page in English. Name this language, not English.
language-offer = Play in English
language-label = Language
language-note = The translations are model-labelled: a language model wrote them, and they may have mistakes.
