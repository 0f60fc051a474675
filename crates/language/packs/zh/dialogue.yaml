replies:
  shall_i: "要{{ action }}吗？"
  needs_approval: "这需要在控制台或命令行中批准。"
  not_approved: "没有获得批准，所以我没有执行。"
  i_will_not: "好的，不执行。"
  question_expired: "这个问题已过期，请再说一次。"
  okay: "好的。"
  one_moment: "请稍等。"
  done: "好了。"
  did_not_work: "没有成功。"
  nothing_done: "我做不到，所以什么都没有做。"
  apology: "抱歉，出了点问题，请再试一次。"
  cannot_confirm_here: "这需要确认，但我不能从这里接受确认。"

words:
  agreement: [是, 是的, 好, 好的, 对, 對, 行, 可以]
  "yes": [确认, 確認, 确定, 確定, 当然, 當然, 没问题, 沒問題, 要]
  "no": [不, 不要, 不是, 不用, 不行, 不好, 不对, 不對, 不可以, 不确定, 不確定, 别, 別, 取消, 算了]
  courtesy: [请, 請, 谢谢, 謝謝, 吧, 啊, 了]
  plain_no: [不]
