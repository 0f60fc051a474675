fn main() -> std::process::ExitCode {
    antiphon::service_main(antiphon_bus::Service::Llm, antiphon_llm::run)
}
