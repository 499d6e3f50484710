error-above-limit = { $field } 的值太大，上限为 { $limit }。
error-below-limit = { $field } 的值太小，下限为 { $limit }。
error-not-above-limit = { $field } 的值必须大于 { $limit }。
error-text-past-limit = { $field } 太长，上限为 { $limit } 个字符。
error-list-past-limit = { $field } 的条目太多，上限为 { $limit } 条。
error-too-many-gear-bonuses = 一个角色的装备合计最多有 { $limit } 项加值。
error-sheet-too-large = { $name } 的角色卡将过大，保存上限为 { $limit } kB。请减少装备或缩短名称。
error-too-much-history = 记录太长，无法在 { $seconds } 秒内读完。可用 /{ command-journey } { command-journey-log } 逐个获取日志。
error-bonuses-past-total = { $name } 的{ $figure }加值过多。物品和效果最多提供 { $count } 项加值，合计不超过 { $limit }。

ignored-figures = ⚠ { $name } 的角色卡有超出现行上限的数值，已忽略：{ $figures }。在所有者或GM下次编辑角色卡之前，导出文件会保留其记录。

error-allowance-used = 你已用完机器人处理时间的额度（{ $limit } 秒）。请等 { $seconds } 秒后再试。
error-too-busy = 这条指令排队超过了 { $seconds } 秒，因此没有执行。请再试一次。
error-stopping = Trailhand 正在停止，因此没有执行。请等它恢复后再试。
saved-title = 已保存
saved-without-reply = 更改已保存，但回复未能显示。请勿重复操作。

details-go-on = 其余内容见下方的“详情”
