# The news, from the owner's feeds.

replies:
  # `source` is left out while it stays the same, and `days` for a recent story.
  headline: '{% if source %}From {{ source }}{{ ", " if days else ": " }}{% endif %}{% if days %}{{ days }} days ago: {% endif %}{{ title }}'
  no_feeds: "No news feeds are listed."
  unread: "I couldn't get the news from {{ feeds | listed }}."
  nothing: "Your news feeds have no stories."
  nothing_about: "I found nothing about “{{ about }}” in your news feeds."
  no_more: "That's all the news I have."
  no_such_story: "I read only {{ count }} headline{{ 's' if count != 1 }}."
  story: "{% if summary %}From {{ source }}: {{ summary }}{% else %}{{ source }} gives only the headline.{% endif %}"
  # It follows "Shall I".
  to_get: "get the news"

words:
  news: ["news", "headline", "headlines", "newspaper", "newspapers", "the papers", "articles", "top stories", "big stories", "main stories", "current events", "current affairs", "briefing", "bulletin", "what's happening", "what is happening", "what's going on", "what is going on", "what's new", "what is new", "the latest on", "update on", "updates on"]
  # Neither these nor those under `news` are part of a topic or of a feed's name.
  around: ["quick", "quickly", "real quick", "catch me up", "catch us up", "fill me in", "nothing", "anything", "side", "latest", "newest", "new", "recent", "recently", "lately", "current", "breaking", "top", "main", "big", "biggest", "important", "interesting", "trending", "hot", "live", "daily", "flash", "today", "todays", "tonight", "morning", "evening", "this week", "right now", "in the world", "around the world", "story", "stories", "topics", "update", "updates", "give", "get", "read", "show", "bring", "find", "play", "pull", "put", "up", "out", "hear", "let", "want", "like", "need", "got", "most", "regarding", "concerning", "to do with", "happening", "happened", "going", "hey", "okay"]
  # What stands where a topic would is none, if it has one of these.
  no_topic: ["good", "bad", "great", "sad", "terrible", "awful", "wonderful", "fantastic", "amazing", "brilliant", "excellent", "exciting", "fake", "old", "big", "i", "you", "we", "he", "she", "they", "it", "that", "this", "is", "are", "was", "have", "has", "had", "got", "hate", "love", "watch", "no", "what", "how", "why", "who", "stop", "pause", "off", "turn", "about", "to", "for", "of", "in", "on", "at", "and", "my", "your", "his", "her"]
  # With one of these, free wording asks for something other than the headlines now.
  watching: ["let me know when", "let me know if", "tell me when", "as soon as", "notify", "alert", "subscribe", "stop", "pause", "turn off"]

  # One of `happening` and one of `fields` ask for news without the word, with nothing but `idle` words beside them.
  happening: [happening, happened, going on, gone on, new, latest, catch me up, catch us up, fill me in, fill us in, update me,
    up to speed, up to date, have i missed, did i miss]
  fields: [tech, technology, science, sport, sports, football, cricket, rugby, tennis, politics, business, finance, economy,
    markets, world, abroad, overseas, international, country, health, entertainment, gaming, space]
  everywhere: [world, abroad, overseas, international, country]
  idle: [what, "what's", how, has, have, is, are, was, been, there, any, anything, much, big, important, interesting, exciting, else,
    about, in, "on", with, of, around, out, wider, world of, today, lately, recently, this morning, this week, then, please, just,
    tell, me, us, bring, get, give, read, a bit, a little, more, that, side, front, ones, stuff, news, headlines, go back to]
  # After the headlines, these stand around a story's place, and those of `anything_about` before a topic.
  a_story: [one, story, headline, item]
  anything_about: [anything about, anything on, is there anything about, is there anything on, any news about, any news on]

lists:
  headlines_place:
    values:
      - {in: "(first|1st|[number] (one|1))", out: 1}
      - {in: "(second|2nd|[number] (two|2))", out: 2}
      - {in: "(third|3rd|[number] (three|3))", out: 3}
      - {in: "(fourth|4th|[number] (four|4))", out: 4}
      - {in: "(fifth|5th|[number] (five|5))", out: 5}
      - {in: "last", out: -1}

expansion_rules:
  headlines_give: "[can you|could you] (tell [me|us]|read [me|us|out]|give (me|us)|get [me|us]|show [me|us]|play [me|us]|put on|pull up|bring [me] [up]|check|(can|could) i (have|get|hear)|i (want|would like) [to hear]|what (is|are) [in|on]|[is there|are there] any[thing in])"
  headlines_latest: "[today's|this morning's|tonight's] [latest|newest|top|main|current|breaking|recent|morning|evening|daily]"
  headlines_news: "(news [headlines|update[s]|stories|briefing]|headlines|top stories|flash briefing)"
  headlines_today: "(today|tonight|this morning|this evening)"

intents:
  GetNews:
    data:
      - sentences:
          - "[<headlines_give>] <headlines_latest> <headlines_news> [<headlines_today>] [(about|on|from|in|regarding) {text}] [<headlines_today>]"
          - "[<headlines_give>] <headlines_latest> {text} <headlines_news> [<headlines_today>]"
          - "what is (happening|going on|new) in (world|news) [<headlines_today>]"
  MoreNews:
    data:
      - sentences:
          - "[<headlines_give>] [some] (more|next|other) (news|headlines|stories)"
          - "(more|go on|carry on|keep going|continue|next|what else|anything else)"
          - "[is there|are there|have you got|got] (any more|anymore|any others) [news|headlines|stories]"
  # Only straight after the headlines, as is a `MoreNews` that does not name the news.
  NewsStory:
    data:
      - sentences:
          - "(tell me [more] about|[read] more (about|on)|read [me]|what about|what was) [story|headline] {headlines_place:place} [one|story|headline|item]"
          - "{headlines_place:place} (one|story|headline|item)"
