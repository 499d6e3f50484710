demo-ready = 下のアドレスを開き、入力欄に / を打って /party balance を試してください。Ctrl+C で終了します。データは残りません。
demo-player = プレイヤー{ $number }
demo-party = ランタン団
demo-wizard = ミラ
demo-fighter = オズウィン
demo-pony = クルミ
