//! Rendering a conversation with the model's own Jinja chat template.

use antiphon_proto::Role;
use minijinja::{Environment, Error, ErrorKind, Value, context, syntax::SyntaxConfig};

/// For a model that has no template; llama.cpp assumes the same.
const CHATML: &str = "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n\
                      {% endfor %}<|im_start|>assistant{{ '\n' }}";
const NAME: &str = "chat";

pub type Message = (Role, String);

pub struct Template {
    environment: Environment<'static>,
    /// Some templates refuse or ignore a system message. Theirs joins the user's first.
    has_system_role: bool,
}

impl Template {
    pub fn new(source: Option<String>, start: &str, end: &str) -> Result<Self, Error> {
        let mut environment = Environment::new();
        // These match the Transformers library, for which templates are written.
        environment
            .set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
        environment
            .set_unknown_method_callback(minijinja_contrib::pycompat::unknown_method_callback);
        environment.add_function("raise_exception", |message: String| -> Result<(), Error> {
            Err(Error::new(ErrorKind::InvalidOperation, message))
        });
        environment.add_global("bos_token", start);
        environment.add_global("eos_token", end);
        environment.set_debug(false);
        environment
            .add_template_owned(NAME, without_training_tags(source.as_deref().unwrap_or(CHATML)))?;
        let mut template = Self { environment, has_system_role: true };
        let probe = [(Role::System, "\u{1}".to_owned()), (Role::User, "Hello".to_owned())];
        template.has_system_role = template.render(&probe).is_ok_and(|text| text.contains('\u{1}'));
        if !template.render(&probe)?.contains("Hello") {
            return Err(Error::new(ErrorKind::InvalidOperation, "it leaves plain text out"));
        }
        Ok(template)
    }

    /// The prompt, up to where the assistant's words begin.
    pub fn render<'a>(
        &self,
        messages: impl IntoIterator<Item = &'a Message>,
    ) -> Result<String, Error> {
        // Many templates insist that roles alternate, which an interrupted turn upsets.
        let mut merged: Vec<(&str, String)> = Vec::new();
        for (role, text) in messages {
            let role = match role {
                Role::System if self.has_system_role => "system",
                Role::Assistant => "assistant",
                _ => "user",
            };
            match merged.last_mut() {
                Some((last, joined)) if *last == role => joined.extend(["\n", text]),
                _ => merged.push((role, text.clone())),
            }
        }
        let messages: Vec<Value> =
            merged.into_iter().map(|(role, content)| context! { role, content }).collect();
        self.environment.get_template(NAME)?.render(context! {
            messages,
            add_generation_prompt => true,
            enable_thinking => false,
        })
    }
}

/// Transformers adds a `generation` block that marks text for training and renders as it is.
fn without_training_tags(source: &str) -> String {
    let mut source = source.to_owned();
    for open in ["{% ", "{%- "] {
        for (tag, plain) in [("generation ", "if true "), ("endgeneration ", "endif ")] {
            source = source.replace(&format!("{open}{tag}"), &format!("{open}{plain}"));
        }
    }
    source
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(source: Option<&str>) -> String {
        let messages = [(Role::System, "S"), (Role::User, "{{ 1 }}"), (Role::User, "<b>")];
        let template = Template::new(source.map(Into::into), "<s>", "</s>").unwrap();
        template.render(&messages.map(|(role, text)| (role, text.to_owned()))).unwrap()
    }

    #[test]
    fn a_template_without_a_system_role_still_gets_the_instructions() {
        let strict = "{{ bos_token }}{% for m in messages %}\n  {% if m.role != 'user' %}\
                      {{ raise_exception('no') }}{% endif %}[{{ m.content.strip() }}]{% endfor %}";
        assert_eq!(render(Some(strict)), "<s>[S\n{{ 1 }}\n<b>]");
    }

    #[test]
    fn a_template_that_would_lose_the_users_words_is_refused() {
        let parts_only = "{% for m in messages %}User: {{ m.content[0].text }}{% endfor %}";
        assert!(Template::new(Some(parts_only.into()), "", "").is_err());
    }

    #[test]
    fn a_model_without_a_template_gets_chatml() {
        let expected = "<|im_start|>system\nS<|im_end|>\n<|im_start|>user\n{{ 1 }}\n<b><|im_end|>\n\
                        <|im_start|>assistant\n";
        assert_eq!(render(None), expected);
    }
}
