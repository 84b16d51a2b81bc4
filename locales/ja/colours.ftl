colour-0 = 赤
colour-1 = 緑
colour-2 = 青
colour-3 = 黄
colour-4 = 紫
colour-5 = オレンジ
colour-6 = ピンク
colour-7 = 茶
