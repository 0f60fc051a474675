mod requests;
mod tools;
