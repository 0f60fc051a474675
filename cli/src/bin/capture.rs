fn main() -> std::process::ExitCode {
    antiphon::service_main(antiphon_bus::Service::Capture, antiphon_capture::run)
}
