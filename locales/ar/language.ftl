language-name = العربية
language-offer = العب بالعربية
language-label = اللغة
language-note = الترجمات آلية: كتبها نموذج لغوي، وقد تكون فيها أخطاء.
