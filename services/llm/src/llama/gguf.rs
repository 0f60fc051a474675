//! The header of a GGUF file, version 3. llama.cpp's own writer holds every tensor in memory.

use llama_cpp_sys_2 as sys;

pub const MAGIC: &[u8; 4] = b"GGUF";
/// Each tensor's data starts at a multiple of this.
pub const ALIGNMENT: usize = 32;
const VERSION: u32 = 3;

pub enum Value<'a> {
    Number(u32),
    Float(f32),
    Bool(bool),
    Text(&'a str),
    Texts(Vec<&'a str>),
    Numbers(Vec<i32>),
}

pub struct Tensor {
    pub name: String,
    /// The length of a row comes first.
    pub dimensions: Vec<usize>,
    pub kind: sys::ggml_type,
    pub bytes: usize,
}

/// All that comes before the tensors' data, which must follow in the same order.
pub fn header(metadata: &[(&str, Value)], tensors: &[Tensor]) -> Vec<u8> {
    let mut out = Bytes(MAGIC.to_vec());
    out.word(VERSION).size(tensors.len()).size(metadata.len());
    for (key, value) in metadata {
        out.text(key).value(value);
    }
    let mut offset = 0;
    for tensor in tensors {
        out.text(&tensor.name).word(tensor.dimensions.len() as u32);
        for &dimension in &tensor.dimensions {
            out.size(dimension);
        }
        out.word(tensor.kind).size(offset);
        offset += tensor.bytes.next_multiple_of(ALIGNMENT);
    }
    out.0.resize(out.0.len().next_multiple_of(ALIGNMENT), 0);
    out.0
}

struct Bytes(Vec<u8>);

impl Bytes {
    fn raw(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend(bytes);
        self
    }

    fn word(&mut self, word: u32) -> &mut Self {
        self.raw(&word.to_le_bytes())
    }

    fn size(&mut self, size: usize) -> &mut Self {
        self.raw(&(size as u64).to_le_bytes())
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.size(text.len()).raw(text.as_bytes())
    }

    fn array(&mut self, kind: sys::gguf_type, length: usize) -> &mut Self {
        self.word(sys::GGUF_TYPE_ARRAY).word(kind).size(length)
    }

    fn value(&mut self, value: &Value) -> &mut Self {
        match value {
            Value::Number(number) => self.word(sys::GGUF_TYPE_UINT32).word(*number),
            Value::Float(float) => self.word(sys::GGUF_TYPE_FLOAT32).word(float.to_bits()),
            Value::Bool(flag) => self.word(sys::GGUF_TYPE_BOOL).raw(&[u8::from(*flag)]),
            Value::Text(text) => self.word(sys::GGUF_TYPE_STRING).text(text),
            Value::Texts(texts) => {
                let array = self.array(sys::GGUF_TYPE_STRING, texts.len());
                texts.iter().fold(array, |out, text| out.text(text))
            }
            Value::Numbers(numbers) => {
                let array = self.array(sys::GGUF_TYPE_INT32, numbers.len());
                numbers.iter().fold(array, |out, number| out.raw(&number.to_le_bytes()))
            }
        }
    }
}
