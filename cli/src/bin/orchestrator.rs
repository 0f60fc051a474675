fn main() -> std::process::ExitCode {
    antiphon::service_main(antiphon_bus::Service::Orchestrator, antiphon_orchestrator::run)
}
