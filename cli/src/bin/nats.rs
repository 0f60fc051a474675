fn main() -> std::process::ExitCode {
    antiphon::nats_main()
}
