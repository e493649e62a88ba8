// All that the rest of the shell needs to know about sound.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "Core/Error.h"
#include "Platform/Bytes.h"

namespace talus {

struct GameState;
class Scenario;

/// Each is a slider's position, from 0 to 1.
struct Volumes {
    double effects = 0.8;
    double music = 0.6;
};

enum class MenuSound : std::uint8_t { move, choose, back, refuse, volume };

enum class SoundOutput : std::uint8_t {
    /// Every method does nothing, and no file is read.
    silent,
    /// The system's device. If there is none, this is the same as `silent`.
    device,
    /// Memory, one tick's worth at each `after_tick`. No device is opened.
    recording,
};

/// One lasts for the program's life. It keeps no reference to what it is given.
class GameSound {
public:
    explicit GameSound(SoundOutput output);
    GameSound(const GameSound&) = delete;
    GameSound& operator=(const GameSound&) = delete;
    ~GameSound();

    /// Ends any level's sounds, and fades to the scenario's title music. Throws as `start_level` does.
    void start_title(const Scenario& scenario, Warnings& warnings);
    /// Also for a restart or a loaded game; music that is the same plays on. Throws InputError if the Sounds file
    /// is damaged. Play can go on after that, with the bundled sounds.
    void start_level(const GameState& game, Warnings& warnings);
    void after_tick(const GameState& game);
    /// Ends the level's sounds, for a game that has jumped to another moment.
    void note_jump();
    /// Keeps the music going, so menus need it too.
    void update_music();

    /// Holds the level's sounds where they are. Music and menu sounds go on.
    void set_paused(bool paused);
    void set_volumes(const Volumes& volumes);
    void play(MenuSound sound);
    /// Plays a chapter screen's `snd ` resource, until it ends or a level or the title starts.
    void play_resource(ByteView resource, const std::string& file, Warnings& warnings);

    /// Writes what has been recorded as a WAV file, whole or not at all. Throws InputError.
    void save_recording(const std::string& path) const;

private:
    struct Parts;
    /// Null when silent.
    std::unique_ptr<Parts> parts_;
};

}  // namespace talus
