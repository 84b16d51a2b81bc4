colour-0 = 红色
colour-1 = 绿色
colour-2 = 蓝色
colour-3 = 黄色
colour-4 = 紫色
colour-5 = 橙色
colour-6 = 粉色
colour-7 = 棕色
