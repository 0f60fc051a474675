use super::split;
use crate::Filter;

pub const CASES: &[(&str, &str)] = &[
    ("<think>\nHm, 2 < 3.\n</think>\n\nYes.", "Yes."),
    ("<THINKING>a</THINKING>One [THINK]b[/THINK]two</think>. <thi", "One two. "),
    (
        "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>Hi",
        "Hi",
    ),
    ("On it. <tool_call>{\"name\": \"x\"}</tool_call>Done.", "On it. Done."),
    ("{\"name\": \"f\", \"arguments\": {\"a\": \"}\\\"\"}} Done.", "Done."),
    ("<function=f>{}</function>Hi [TOOL_CALLS][{\"name\": \"f\"}]", "Hi "),
    ("Sure. [HassTurnOn(name=\"a ]\"), f()] [set_timer(seconds=300)] Done.", "Sure. Done."),
    ("Sure. light.turn_on(name='a)')\nget_time() Done.", "Sure. \nDone."),
    ("<functioncall {\"name\": \"f\", \"arguments\": '{\"a\": 1}'}>Hi", "Hi"),
    ("<x:Tool-Calls>f</x:tool-calls>Hi\n```homeassistant\nf\n```\nBye", "Hi.\nBye"),
    ("{'device': 'a: b', 'service': 'light.turn_on'} Hi", "Hi"),
    (
        "Use `f(a=1)`. Item(s) vary. sin(x) is odd [sic].",
        "Use f(a=1). Item(s) vary. sin(x) is odd [sic].",
    ),
    (
        "## Plan ##\n\n1. **Buy** milk\n2. Call *Ann*:\n   - [x] soon",
        "Plan.\n1: Buy milk.\n2: Call Ann:\nsoon.",
    ),
    ("So $x = 1$ or $12$, for $5-$10. {\"name\": 1}", "So x = 1 or 12, for $5-$10. {\"name\": 1}"),
    ("42. That is the answer", "42. That is the answer"),
    ("> _Be_ ~~not~~ `kind_of`\n\n---\n***Now***", "Be not kind_of.\nNow"),
    ("See [the guide](https://a.b/c_(d) \"x\") or ![a cat](c.png).[1]", "See the guide or a cat."),
    ("| City | Heat |\n|:--|--:|\n| Oslo | 5°C |\n", "City, Heat.\nOslo, 5°C.\n"),
    ("Run:\n```sh\nls *.txt\n```\nDone.", "Run:\nls *.txt\nDone."),
    ("A <b>bold</b> move<br>Tom &amp; Ann", "A bold move.\nTom & Ann"),
    ("So \\(\\frac{1}{2} \\times 4\\) is 2", "So 1/2 × 4 is 2"),
    ("Great! 🎉 We👩‍👩‍👧did it :) 1️⃣ :smile:", "Great! We did it 1 "),
    ("*sighs* Fine. (laughs) Well, [pause], yes *chuckles softly* okay.", "Fine. Well, yes okay."),
    ("*polishes monocle* Indeed. (Long pause.) _winks_ [cheerfully] Hi", "Indeed. Hi"),
    ("**clears throat** Hello. *Takes a deep breath* Go. (in a low voice) Boo", "Hello. Go. Boo"),
    (
        "It is *really* good. *Never* press the *pause* key.",
        "It is really good. Never press the pause key.",
    ),
    ("*Waves* carry energy. He *smiles* a lot. *yes*", "Waves carry energy. He smiles a lot. yes"),
    (
        "Paris (the capital) is big (pause the video first).",
        "Paris (the capital) is big (pause the video first).",
    ),
    (
        "2 * 3, 4*5, snake_case, a < b, a<b and c>d, x[0], #1",
        "2 * 3, 4*5, snake_case, a < b, a<b and c>d, x[0], #1",
    ),
    ("Assistant: Hello.\n**User:** Hi\nAssistant: Again", "Hello.\n"),
    ("Anything else? User: No", "Anything else? "),
    (
        "Users differ. The User: field\n- User: admin",
        "Users differ. The User: field.\nUser: admin.",
    ),
    ("Bye.<|im_end|>\n<|im_start|>user", "Bye."),
    ("[affect: good news - bright] Yes!", "Yes!"),
    ("\u{FEFF}Café\r\n¿Sí? 你好。क्\u{200D}ष", "Café.\n¿Sí? 你好。क्\u{200D}ष"),
];

fn run(mut filter: Filter, tokens: &[&str]) -> String {
    tokens.iter().map(|token| filter.push(token)).collect::<String>() + &filter.end()
}

pub fn clean(tokens: &[&str]) -> String {
    run(Filter::default(), tokens)
}

#[test]
fn only_what_is_meant_for_the_ear_is_left() {
    let cleaned = CASES.iter().map(|&(reply, expected)| (clean(&split(reply, &[2])), expected));
    let wrong: Vec<_> = cleaned.filter(|(cleaned, expected)| cleaned != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn prose_is_not_held_back() {
    let mut filter = Filter::default();
    for token in ["Sure,", " it's", " 3", ".", "5", " km", " away", "!", " ", "Walk:", " go."] {
        assert_eq!(filter.push(token), token);
    }
    assert_eq!(Filter::default().push("**Paris is"), "Paris is");
    assert_eq!(Filter::default().push("It (the old one"), "It (the old one");
}

#[test]
fn an_opening_mark_holds_back_little() {
    for opening in ["[", "*sighs ", "<b ", "(laughs ", "\\frac{"] {
        let passed = Filter::default().push(&format!("{opening}{}", "word ".repeat(60)));
        assert_eq!(passed.matches("word").count(), 60, "{opening}");
    }
}

#[test]
fn only_a_leading_affect_note_is_reported() {
    let mut filter = Filter::default();
    assert_eq!(filter.push("<think>Hm</think> [Affect: bad news"), "");
    assert_eq!(filter.affect(), None);
    assert_eq!(filter.push(" - gentle ] Sorry. [affect: loud] Yes!"), "Sorry. Yes!");
    assert_eq!(filter.affect(), Some("bad news - gentle"));
}

#[test]
fn an_invented_turn_ends_the_reply() {
    for ending in ["\nUser:", "\n\n### Human:", "<|eot_id|>", "</s>"] {
        let mut filter = Filter::default();
        filter.push("Hello.");
        assert!(!filter.is_over());
        assert_eq!((filter.push(ending) + &filter.push(" More") + &filter.end()).trim(), "");
        assert!(filter.is_over(), "{ending}");
    }
}

#[test]
fn a_reply_that_is_read_keeps_its_layout() {
    let kept = "# Hi 😀\n\n  - *a* <b>`<think>`\n```\nUser: <think>\n```\n{\"name\": 1}\n";
    let reply = format!("<think>Hm</think>\n[affect: calm] {kept}User: No");
    assert_eq!(run(Filter::for_text(), &split(&reply, &[1])), kept);
}
