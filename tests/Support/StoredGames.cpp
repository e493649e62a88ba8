#include "Support/StoredGames.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Limits.h"
#include "Game/Game.h"
#include "Platform/Checksum.h"
#include "Support/Scratch.h"

namespace talus::test {

GameState saved_and_loaded(const GameState& game, Warnings& warnings) {
    const Scratch folder;
    save_game(folder.path("a.save"), game);
    return load_saved_game(folder.path("a.save"), {.scenario = game.options.scenario.path}, warnings);
}

GameState saved_and_loaded_alone(const GameState& game, Warnings& warnings) {
    // The new name and checksum match no scenario, not even a bundled one.
    GameState renamed = game;
    renamed.reference = {"Nowhere", 1};
    LevelData data = game.data();
    data.checksum = 1;
    renamed.levels[game.level_number] = std::make_shared<const LevelData>(std::move(data));
    const Scratch folder;
    save_game(folder.path("a.save"), renamed);
    return load_saved_game(folder.path("a.save"), {}, warnings);
}

Bytes wrap_version_1(const StoredFileType& type, std::string_view contents) {
    return ByteView(fmt::format("Talus {} 1 {} {}\n{}", type.word, contents.size(), crc32_of(ByteView(contents)),
                                contents))
        .copy();
}

std::string member_of(const std::string& archive, const std::string& name) {
    return std::string(ByteView(read_from_zip(archive, name, max_text_size)).chars());
}

Bytes with_member(const std::string& archive, const std::string& name, std::string_view contents) {
    const ZipArchive zip(archive);
    ZipMembers members;
    for (const std::string& kept : zip.names())
        members.emplace_back(kept, kept == name ? ByteView(contents).copy() : zip.read(kept, max_text_size));
    if (!zip.has(name)) members.emplace_back(name, ByteView(contents).copy());
    std::reverse(members.begin(), members.end());
    return encode_zip(members);
}

void replay(const Film& film, Warnings& warnings, const std::function<void(const GameState&)>& after_tick) {
    Game game(film, false);
    while (!game.replay()->has_ended() && game.run(1, {}, AtExit::follow, warnings) == RunResult::ran_all_ticks)
        after_tick(game.state());
}

}  // namespace talus::test
