colour-0 = أحمر
colour-1 = أخضر
colour-2 = أزرق
colour-3 = أصفر
colour-4 = بنفسجي
colour-5 = برتقالي
colour-6 = وردي
colour-7 = بني
