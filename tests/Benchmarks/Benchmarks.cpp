// Loading and ticking the first level of Landing Station, and each real one if TALUS_TEST_DATA names them.
#include <benchmark/benchmark.h>

#include "GameWorld/Monsters/Births.h"
#include "GameWorld/World.h"
#include "Render/LevelMesh.h"
#include "Render/TextureLibrary.h"
#include "Render/Visibility.h"
#include "Scenario/Scenario.h"
#include "Support/RealData.h"

namespace talus::test {
namespace {

World load_world(const std::string& path, int number) {
    Warnings warnings;
    const Scenario scenario({.path = path}, warnings);
    World world(scenario.level(number, warnings), scenario.physics(number), scenario.settings(number, warnings), 0);
    world.players.push_back(spawn_player(world, default_start(world.level)));
    return world;
}

/// From the file to a world and its mesh.
void load(benchmark::State& state, const std::string& path, int number) {
    while (state.KeepRunning()) {
        const World world = load_world(path, number);
        const Visibility visibility(world.level);
        LevelMesh mesh(world);
        benchmark::DoNotOptimize(mesh);
    }
}

/// From the Shapes file to the pictures that the level uses.
void load_textures(benchmark::State& state, const std::string& path, int number) {
    const World world = load_world(path, number);
    const TextureSlots slots = LevelMesh(world).slots();
    const std::string shapes = TALUS_BINARY_DIR "/share/talus/Shapes.shpA";
    while (state.KeepRunning()) {
        TextureLibrary library(std::nullopt, [&] { return ShapesFile(shapes, read_forks(shapes)); });
        for (const WallTexture texture : slots.layers)
            benchmark::DoNotOptimize(library.wall(texture, world.level, world.settings));
        for (const ShapeId sky : slots.skies)
            benchmark::DoNotOptimize(library.landscape(sky, world.level, world.settings));
    }
}

void run_about(benchmark::State& state, const std::string& path, int number) {
    World world = load_world(path, number);
    while (state.KeepRunning()) {
        const Input input =
            Input{}.hold(Control::run).hold(world.ticks % 100 < 88 ? Control::forward : Control::turn_left);
        tick(world, {&input, 1});
    }
}

/// With every monster awake, and a player whom they cannot kill.
void fight(benchmark::State& state, const std::string& path, int number) {
    World world = load_world(path, number);
    populate(world, true);
    for (Index i = 0; i < count_of(world.monsters); ++i) wake(world, i);
    state.counters["monsters"] = static_cast<double>(world.monsters.size());
    const Input nothing;
    while (state.KeepRunning()) {
        world.players.front().vitals = {.health = 10000};
        tick(world, {&nothing, 1});
    }
}

void register_level(const std::string& name, const std::string& path, int number) {
    benchmark::RegisterBenchmark(("load/" + name).c_str(), load, path, number)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark(("textures/" + name).c_str(), load_textures, path, number)
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark(("tick/" + name).c_str(), run_about, path, number)->Unit(benchmark::kMicrosecond);
    // Monsters kill each other, so a longer run would time fewer of them.
    benchmark::RegisterBenchmark(("fight/" + name).c_str(), fight, path, number)
        ->Unit(benchmark::kMicrosecond)
        ->Iterations(30 * ticks_per_second);
}

}  // namespace
}  // namespace talus::test

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a bad list of levels may stop it.
    using namespace talus::test;
    benchmark::Initialize(&argc, argv);
    register_level("landing", TALUS_BINARY_DIR "/share/talus/Landing Station", 0);
    if (!real_data_folder().empty()) {
        for (const auto& row : read_table(real_file("levels.tsv"))) {
            register_level(row[0] + ':' + row[1], real_file(row[0]), std::stoi(row[1]));
        }
    }
    benchmark::RunSpecifiedBenchmarks();
}
