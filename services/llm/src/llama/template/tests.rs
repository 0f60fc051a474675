use serde_json::json;

use super::*;
use crate::tests::{calling, result, weather_tool};

/// With the demands of Mistral's and Llama's: one call at a time, short ids, and roles in turn.
const DEMANDING: &str = "{% if tools is defined %}{{ tools | tojson(ensure_ascii=false) }}{% endif %}\
    {% for m in messages %}\
    {% if not loop.first and (m.role == 'system' or m.role == 'user' and loop.previtem.role == 'tool') %}\
    {{ raise_exception('order') }}\
    {% elif 'tool_calls' in m %}\
    {% if m.tool_calls | length != 1 or m.tool_calls[0].id | length != 9 %}{{ raise_exception('call') }}{% endif %}\
    [TOOL_CALLS][{{ m.tool_calls[0].function | tojson }}]\
    {% else %}({{ m.role }} {{ m.content }}){% endif %}{% endfor %}";

fn load(source: Option<&str>, settings: &LlmProvider) -> Result<Template, Error> {
    Template::new([source.map(Into::into), None], "<s>", "</s>", settings)
}

fn template(source: Option<&str>, tools: Option<bool>) -> Template {
    load(source, &LlmProvider { tools, ..LlmProvider::default() }).unwrap()
}

fn render(template: &Template) -> String {
    let messages = [(Role::System, "S"), (Role::User, "{{ 1 }}"), (Role::User, "<b>")];
    template.render(messages.map(|(role, text)| ChatMessage::new(role, text)).into(), &[]).unwrap()
}

fn render_calls(template: &Template) -> String {
    let by = ChatMessage::new;
    let first = [by(Role::User, "U"), calling(&["a", "b"]), result("a", "1"), result("b", "2")];
    let messages = [&first[..], &[by(Role::System, "N"), by(Role::User, "V")]].concat();
    template.render(messages, &[weather_tool()]).unwrap()
}

#[test]
fn a_template_without_a_system_role_still_gets_the_instructions() {
    let strict = "{{ bos_token }}{% for m in messages %}\n  {% if m.role != 'user' %}\
                  {{ raise_exception('no') }}{% endif %}[{{ m.content.strip() }}]{% endfor %}";
    assert_eq!(render(&template(Some(strict), None)), "<s>[S\n{{ 1 }}\n<b>]");
}

#[test]
fn a_template_that_would_lose_the_users_words_is_refused() {
    let parts_only = "{% for m in messages %}User: {{ m.content[0].text }}{% endfor %}";
    assert!(load(Some(parts_only), &LlmProvider::default()).is_err());
}

#[test]
fn a_later_note_does_not_displace_the_instructions() {
    let last_only = "{{ (messages | selectattr('role', 'eq', 'system') | last).content }}:\
                     {% for m in messages if m.role != 'system' %}{{ m.content }}{% endfor %}";
    let messages = [(Role::System, "S"), (Role::User, "U"), (Role::System, "N")];
    let messages = messages.map(|(role, text)| ChatMessage::new(role, text));
    assert_eq!(template(Some(last_only), None).render(messages.into(), &[]).unwrap(), "S:U\nN");
}

#[test]
fn a_model_without_a_template_gets_chatml() {
    let expected = "<|im_start|>system\nS<|im_end|>\n<|im_start|>user\n{{ 1 }}\n<b><|im_end|>\n\
                    <|im_start|>assistant\n";
    assert_eq!(render(&template(None, None)), expected);
}

#[test]
fn thinking_is_off_unless_asked_for_and_the_users_flags_arrive() {
    let source = Some("{{ messages[-1].content }} {{ mode }}{{ '<think>\n' if enable_thinking }}");
    assert!(!template(source, None).opens_thought);
    let settings = LlmProvider {
        reasoning_effort: Some("low".into()),
        chat_template_kwargs: json!({"mode": "chat"}).as_object().unwrap().clone(),
        ..LlmProvider::default()
    };
    let thinker = load(source, &settings).unwrap();
    assert!(thinker.opens_thought && render(&thinker).ends_with("<b> chat<think>\n"));
}

#[test]
fn a_demanding_template_gets_tools_calls_and_results_as_it_wants_them() {
    let tools = r#"[{"type": "function", "function": {"name": "weather", "description": "Today's", "parameters": {"properties": {"place": {"type": "string"}}, "type": "object"}}}]"#;
    let call = r#"[TOOL_CALLS][{"name": "weather", "arguments": {"place": "Oslo"}}]"#;
    let expected = format!("{tools}(user U){call}(tool 1){call}(tool 2)(assistant ...)(user N\nV)");
    assert_eq!(render_calls(&template(Some(DEMANDING), None)), expected);
    assert!(render(&template(Some(DEMANDING), None)).starts_with("(system S)"));
}

#[test]
fn tools_are_offered_only_where_they_would_work_unless_the_user_insists() {
    let unshown = DEMANDING.replace("tools is defined", "false");
    let unreadable = DEMANDING.replace("function | tojson", "function.name");
    for source in [None, Some(&*unshown), Some(&*unreadable)] {
        assert!(!template(source, None).has_tools());
        let prompt = render_calls(&template(source, Some(true)));
        for part in ["Today's", "<tool_call>\n{\"name\": \"weather\"", "<tool_response>\n2\n"] {
            assert!(prompt.contains(part), "{prompt}");
        }
    }
    assert!(!render_calls(&template(Some(DEMANDING), Some(false))).contains("Oslo"));
    let named = Template::new([None, Some(DEMANDING.into())], "", "", &LlmProvider::default());
    assert!(named.unwrap().has_tools());
}
