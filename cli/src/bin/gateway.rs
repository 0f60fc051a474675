fn main() -> std::process::ExitCode {
    antiphon::service_main(antiphon_bus::Service::Gateway, antiphon_gateway::run)
}
