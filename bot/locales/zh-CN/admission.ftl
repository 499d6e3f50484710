command-party-set = 设置
    .description = GM：决定谁可以加入本队伍
    .example = joining:open
option-joining = 加入方式
    .description = 新玩家是否需要等待GM批准
choice-joining-ask = 需批准：每位新玩家由GM批准
choice-joining-open = 开放：任何人都可加入

button-admit = 批准
button-decline = 拒绝
joining-asked = **{ $name }** 申请加入，正在等待GM（{ $gm }）批准。
joining-player = 批准后，{ $user } 可以查看队伍的角色卡、拿取战利品，并加入更多角色。
joining-lasts = 此申请 { $days } 天内有效
joining-declined = GM已拒绝。**{ $name }** 没有加入。
joining-again = 这是你在本队伍的最后一个角色。要回来，请用 /{ command-party } { command-party-add } 向GM申请。
joining-is-open = 本频道的**任何人**现在都可以加入、查看角色卡并拿取战利品。
joining-is-ask = 新玩家须由**GM**按下“批准”才能加入。现有成员不受影响。
joining-was-open = 此前任何人都可加入。
joining-was-ask = 此前每位新玩家须由GM批准。
error-no-gm-to-admit = 本队伍没有可以批准你的GM。有“管理服务器”权限的人可以用 /{ command-party } { command-party-gm } 指定一位。

demo-newcomer = 阿雯

option-assistant = 助理
    .description = True：任命为助理GM；若已是助理GM则撤销
assistant-added = **{ $user } 现在也是GM**，除移交和解散队伍外都可以做。再用一次同样的指令即可撤销。
assistant-removed = **{ $user } 不再是本队伍的GM**。
error-first-gm-only = 只有队伍的主GM或拥有“管理服务器”权限的人可以移交或解散队伍。
error-already-gm = 对方已经是本队伍的GM。
error-not-an-assistant = 对方不是本队伍的助理GM。要移交队伍，请不填 `{ option-assistant }`。
error-too-many-assistants = 一支队伍最多有 { $limit } 位助理GM。

button-move-here = 转到这里
moving-offer = **{ $name }** 在{ $party }，且只能属于一支队伍。
moving-animals = 随行的动物：{ $names }
moving-needs-gm = 须待本队伍的GM批准后才会转入。
moving-done = 已从{ $party }转入：{ $names }
party-all-joined = { $name }已加入。
party-loot-stays = 其携带的队伍战利品已放回战利品堆。
party-scouts = 已复制{ $party }的日期和地图。
party-riders-on = 载着{ $riders }的{ $mount }
party-riders = 骑手
option-party-ride-rider =
    .description = 骑乘或被背负的角色：名字、列表或“队伍”
option-party-ride-mount =
    .description = 坐骑或载具，列出多个则依次与骑手配对；不填则下来
error-rides-elsewhere = { $name }在另一支队伍中。可用 /{ command-party } { command-party-add } 转到这里。
error-rider-twice = 同一名骑手写了两次。
error-unpaired-riders = 骑手有 { $riders } 名，坐骑有 { $mounts } 个。请每人配一个，或所有人共用一个。

parties-none = 你在本服务器没有参加或主持任何队伍。

party-riders-in = 拉着{ $vehicle }（载{ $riders }）的{ $puller }

joining-moves = 批准后，该角色会离开目前所在的队伍。
