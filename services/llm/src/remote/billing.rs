//! What one request to a server costs, at every moment at which it might be cut off.

use antiphon_bus::Service;
use antiphon_config::Price;
use antiphon_proto::{GenerateRequest, Usage};
use antiphon_providers::{Bill, Tab, cost};

use super::partial::PartialReply;

const BYTES_PER_TOKEN: usize = 4;
/// The makers charge from a few hundred to 1,600 for a camera's frame.
const TOKENS_PER_IMAGE: usize = 1000;

/// Most servers count tokens only at a reply's end. Until then, they are estimated.
pub struct Billing {
    bill: Bill,
    price: Price,
    estimate: Usage,
}

impl Billing {
    /// A prompt is paid for once it is sent.
    pub fn open(tab: &Tab, price: Price, request: &GenerateRequest) -> Self {
        let estimate = Usage { input_tokens: prompt_tokens(request), ..Usage::default() };
        let bill = tab.open(Service::Llm);
        bill.set(cost::tokens(&price, &estimate));
        Self { bill, price, estimate }
    }

    /// The server has not taken the request.
    pub fn waive(self) {
        self.bill.set(Some(0));
    }

    /// A frame in which the model `wrote` holds a token at least.
    pub fn note_frame(&mut self, partial: &PartialReply, wrote: bool) {
        let tokens = (partial.text.len() / BYTES_PER_TOKEN).max(wrote.into());
        self.estimate.output_tokens += tokens as u32;
        let usage = match partial.usage {
            Some(usage) if partial.usage_is_current => usage,
            Some(usage) => {
                let output_tokens = usage.output_tokens.max(self.estimate.output_tokens);
                Usage { output_tokens, ..usage }
            }
            None => self.estimate,
        };
        self.bill.set(partial.cost_micros.or_else(|| cost::tokens(&self.price, &usage)));
    }
}

fn prompt_tokens(request: &GenerateRequest) -> u32 {
    let messages = request.messages.iter().map(|message| {
        let calls = message.tool_calls.iter().map(|it| it.name.len() + it.arguments_json.len());
        let images = message.images.len() * TOKENS_PER_IMAGE * BYTES_PER_TOKEN;
        message.text.len() + calls.sum::<usize>() + images
    });
    let tools = request.tools.iter();
    let tools = tools.map(|it| it.name.len() + it.description.len() + it.parameters_json.len());
    let bytes = messages.chain(tools).sum::<usize>() + request.written.len();
    bytes.div_ceil(BYTES_PER_TOKEN) as u32
}
