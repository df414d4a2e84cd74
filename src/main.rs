fn main() {
    sink_or_swarm::run();
}
