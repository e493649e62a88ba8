#include "Sound/MusicPlayer.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "Platform/Disk.h"

namespace talus {

void MusicPlayer::play(Playlist playlist, Warnings& warnings) {
    waiting_.reset();
    if (playlist.paths == playing_.playlist.paths) return;
    Stream stream{.playable = playlist.paths};
    stream.playlist = std::move(playlist);
    open_next(stream, warnings);
    if (playing_.file) {
        waiting_ = std::move(stream);
    } else {
        playing_ = std::move(stream);
    }
}

bool MusicPlayer::advance_fade(double seconds) {
    gain_ = std::clamp(gain_ + (waiting_ ? -seconds : seconds) / seconds_to_fade, 0.0, 1.0);
    if (!waiting_ || gain_ > 0) return false;
    playing_ = std::move(*waiting_);
    waiting_.reset();
    return true;
}

std::optional<SoundSample> MusicPlayer::next_chunk(Warnings& warnings) {
    if (playing_.file && !playing_.first_chunk) {
        SoundSample chunk = playing_.file->read(chunk_seconds);
        if (!chunk.values.empty()) return chunk;
        open_next(playing_, warnings);
    }
    return std::exchange(playing_.first_chunk, std::nullopt);
}

void MusicPlayer::open_next(Stream& stream, Warnings& warnings) {
    std::vector<std::string>& files = stream.playable;
    while (!files.empty()) {
        // A shuffle never picks the file that has just played.
        const int choices = std::max(count_of(files) - (stream.file ? 1 : 0), 1);
        const auto chosen = files.begin() + (stream.playlist.is_shuffled ? random_.up_to(choices - 1) : 0);
        std::rotate(chosen, chosen + 1, files.end());
        try {
            stream.file = std::make_unique<AudioFile>(read_file(files.back()));
            SoundSample chunk = stream.file->read(chunk_seconds);
            if (chunk.values.empty()) throw FormatError("there is no sound in it");
            stream.first_chunk = std::move(chunk);
            return;
        } catch (const FormatError& error) {
            warnings.add({files.back()}, fmt::format("this music is left out: {}", error.what()));
        } catch (const InputError&) {
            warnings.add({files.back()}, "this music is left out: it cannot be read");
        }
        files.pop_back();
    }
    stream.file.reset();
}

}  // namespace talus
