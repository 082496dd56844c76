//! A text's lines, numbered and within limits.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::Fault;

const MEGABYTE: usize = 1 << 20;
/// The most that a line, or a JSON or XML document, may take.
const LONGEST: usize = 16 * MEGABYTE;
/// How far to look for the end of a line that is too long.
const FURTHEST: usize = 128 * MEGABYTE;

pub struct Source<R> {
    bytes: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The current line, without its end.
    pub line: Vec<u8>,
    /// Its number, from 1.
    pub number: u64,
    after_return: bool,
    repeat: bool,
    closed: bool,
}

impl<R: Read> Source<R> {
    pub fn new(source: R) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let bytes = decoder.utf8_passthru(true).strip_bom(true).build(source);
        let (bytes, line) = (BufReader::with_capacity(1 << 16, bytes), Vec::new());
        Self { bytes, line, number: 0, after_return: false, repeat: false, closed: false }
    }

    /// Moves to the next line, if there is one. Lines end with LF, CRLF or CR.
    #[inline]
    pub fn advance(&mut self) -> Result<bool, Fault> {
        if self.repeat || self.closed {
            return Ok(std::mem::take(&mut self.repeat));
        }
        self.line.clear();
        self.number += 1;
        let mut length = 0;
        loop {
            let waiting = match self.bytes.fill_buf() {
                Ok(waiting) => waiting,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(self.close(format!("can't read on: {error}"))),
            };
            if std::mem::take(&mut self.after_return) && waiting.first() == Some(&b'\n') {
                self.bytes.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', waiting);
            let piece = &waiting[..end.unwrap_or(waiting.len())];
            length += piece.len();
            if length <= LONGEST {
                self.line.extend_from_slice(piece);
            }
            self.closed = waiting.is_empty();
            self.after_return = end.is_some_and(|end| waiting[end] == b'\r');
            let used = piece.len() + usize::from(end.is_some());
            self.bytes.consume(used);
            if length > LONGEST && (end.is_some() || self.closed || length > FURTHEST) {
                self.closed = end.is_none();
                return Err(format!("the line is longer than the limit of {} MB", LONGEST >> 20));
            }
            if end.is_some() || self.closed {
                return Ok(end.is_some() || length > 0);
            }
        }
    }

    /// Whether the current line has more control characters than an accident would leave in text.
    pub fn looks_binary(&self) -> bool {
        let controls = self.line.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31));
        controls.count() > (self.line.len() / 50).max(1)
    }

    /// Reads no further, for this reason.
    pub fn close(&mut self, fault: Fault) -> Fault {
        self.closed = true;
        fault
    }

    /// The text from the current line on, for a parser that knows where its document ends.
    pub fn document(&mut self) -> Document<'_, R> {
        Document { size: self.line.len(), at: 0, source: self }
    }
}

/// Takes lines only when its parser asks for them, so that what follows is left to be read.
pub struct Document<'a, R> {
    source: &'a mut Source<R>,
    /// The place in the current line. Its length stands for the line's end.
    at: usize,
    size: usize,
}

impl<R> Document<'_, R> {
    /// What the parser left of the current line.
    pub fn rest_of_line(&self) -> &[u8] {
        self.source.line.get(self.at..).unwrap_or_default()
    }

    /// Leaves the current line to be read again.
    pub fn give_back_line(self) {
        self.source.repeat = true;
    }

    pub fn line_number(&self) -> u64 {
        self.source.number
    }
}

impl<R: Read> BufRead for Document<'_, R> {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.at > self.source.line.len() {
            if !self.source.advance().map_err(io::Error::other)? {
                return Ok(&[]);
            }
            (self.at, self.size) = (0, self.size + self.source.line.len() + 1);
            if self.size > LONGEST {
                let fault = format!("it is longer than the limit of {} MB", LONGEST >> 20);
                return Err(io::Error::other(self.source.close(fault)));
            }
        }
        Ok(Some(self.rest_of_line()).filter(|rest| !rest.is_empty()).unwrap_or(b"\n"))
    }

    #[inline]
    fn consume(&mut self, amount: usize) {
        self.at += amount;
    }
}

impl<R: Read> Read for Document<'_, R> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let amount = self.fill_buf()?.read(buffer)?;
        self.consume(amount);
        Ok(amount)
    }
}
