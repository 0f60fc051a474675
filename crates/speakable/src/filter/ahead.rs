//! Questions about text that has not all arrived.

/// The answer depends on text that is yet to come.
pub struct Wait;

/// How many bytes a rule has dealt with; None if it does not apply.
pub type Step = Result<Option<usize>, Wait>;

#[derive(Clone, Copy)]
pub struct Ahead<'a> {
    pub text: &'a str,
    /// No more will come, or no more may be waited for.
    pub complete: bool,
}

impl<'a> Ahead<'a> {
    fn or_wait<T>(self, at_the_end: T) -> Result<T, Wait> {
        if self.complete { Ok(at_the_end) } else { Err(Wait) }
    }

    pub fn skip(self, bytes: usize) -> Self {
        Self { text: &self.text[bytes..], ..self }
    }

    pub fn first(self) -> Result<Option<char>, Wait> {
        self.text.chars().next().map_or(self.or_wait(None), |c| Ok(Some(c)))
    }

    pub fn sees(self, test: impl Fn(char) -> bool) -> Result<bool, Wait> {
        Ok(self.first()?.is_some_and(test))
    }

    /// The characters at the start that pass.
    pub fn run(self, test: impl Fn(char) -> bool) -> Result<&'a str, Wait> {
        self.text.find(|c| !test(c)).map_or(self.or_wait(self.text), |end| Ok(&self.text[..end]))
    }

    /// Capitals do not count.
    pub fn starts(self, prefix: &str) -> Result<bool, Wait> {
        let length = prefix.len().min(self.text.len());
        match self.text.as_bytes()[..length].eq_ignore_ascii_case(&prefix.as_bytes()[..length]) {
            true if length < prefix.len() => self.or_wait(false),
            same => Ok(same),
        }
    }

    pub fn starts_any(self, prefixes: &[&str]) -> Step {
        for prefix in prefixes {
            if self.starts(prefix)? {
                return Ok(Some(prefix.len()));
            }
        }
        Ok(None)
    }

    /// What lies before `closer`, if that is on this line.
    pub fn until(self, closer: char) -> Result<Option<&'a str>, Wait> {
        let inside = self.run(|c| c != closer && c != '\n')?;
        Ok(self.text[inside.len()..].starts_with(closer).then_some(inside))
    }
}
