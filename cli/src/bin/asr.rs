fn main() -> std::process::ExitCode {
    antiphon::service_main(antiphon_bus::Service::Asr, antiphon_asr::run)
}
