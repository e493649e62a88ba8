// Owners of OpenAL buffers and sources. An open Device must outlive them.
#pragma once

#include <deque>
#include <memory>

#include "Sound/Voice.h"

namespace talus::al {

class Buffer {
public:
    explicit Buffer(const SoundSample& sample);
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer();

    unsigned name() const { return name_; }
    bool can_follow(const Buffer& other) const { return channels_ == other.channels_ && rate_ == other.rate_; }

private:
    unsigned name_ = 0;
    int channels_;
    double rate_;
};

/// Plays a queue of buffers.
class Source {
public:
    Source();
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    ~Source();

    /// Appends a buffer. Returns false, and does not, while the queue holds another format.
    bool queue(const std::shared_ptr<const Buffer>& buffer);
    /// Removes the buffers that have been played, and returns how many remain.
    int trim_queue();
    void clear();

    void set_style(double pitch, bool loops) const;
    void set_gain(double gain) const;
    void set_spatial(const Spatialization& spatial, double volume) const;
    /// Starts or resumes playing, unless the queue is exhausted.
    void play();
    void pause() const;

private:
    unsigned name_ = 0;
    unsigned filter_ = 0;
    std::deque<std::shared_ptr<const Buffer>> queue_;
};

}  // namespace talus::al
