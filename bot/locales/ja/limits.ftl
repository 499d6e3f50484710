error-above-limit = { $field } の値が大きすぎます。上限は { $limit } です。
error-below-limit = { $field } の値が小さすぎます。下限は { $limit } です。
error-not-above-limit = { $field } の値は { $limit } より大きくしてください。
error-text-past-limit = { $field } が長すぎます。上限は { $limit } 文字です。
error-list-past-limit = { $field } の項目が多すぎます。上限は { $limit } 件です。
error-too-many-gear-bonuses = 1人の所持品に付けられるボーナスは、合わせて { $limit } 個までです。
error-sheet-too-large = { $name } のシートが大きくなりすぎます。保存できるのは { $limit } kB までです。所持品を減らすか、名前を短くしてください。
error-too-much-history = 記録が長すぎて { $seconds } 秒以内に読み切れません。記録は /{ command-journey } { command-journey-log } で1つずつ取得できます。
error-bonuses-past-total = { $name } の{ $figure }へのボーナスが多すぎます。アイテムと効果によるボーナスは { $count } 個まで、合計 { $limit } までです。

ignored-figures = ⚠ { $name } のシートには現在の上限を超える値があり、無視しています：{ $figures }。持ち主かGMが次にシートを編集するまで、エクスポートに記録が残ります。

error-allowance-used = ボットの処理時間の持ち分（{ $limit } 秒）を使い切りました。{ $seconds } 秒待ってからやり直してください。
error-too-busy = 順番を { $seconds } 秒以上待ったため、実行していません。もう一度どうぞ。
error-stopping = Trailhand が停止するため、実行していません。再起動の後でもう一度どうぞ。
saved-title = 保存済み
saved-without-reply = 変更は保存されましたが、返信を表示できませんでした。繰り返す必要はありません。

details-go-on = 続きは下の「詳細」にあります
