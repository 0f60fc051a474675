fn main() -> std::process::ExitCode {
    antiphon::service_main(antiphon_bus::Service::Tts, antiphon_tts::run)
}
