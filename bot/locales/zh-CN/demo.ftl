demo-ready = 请打开下面的地址，在输入框里键入 /，试试 /party balance。按 Ctrl+C 结束，数据不会保留。
demo-player = 玩家{ $number }
demo-party = 提灯旅团
demo-wizard = 米拉
demo-fighter = 奥斯温
demo-pony = 栗子
