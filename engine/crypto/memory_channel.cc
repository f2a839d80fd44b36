#include "crypto/memory_channel.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <vector>

namespace zkm {
namespace {

// One direction: a ring of bytes. The counts only grow, and read <= flushed <= written.
class Pipe {
 public:
  explicit Pipe(std::size_t capacity) : ring_(capacity) {}

  void write(std::span<const std::byte> bytes) {
    std::unique_lock lock(mutex_);
    while (!bytes.empty()) {
      if (room() == 0) publish();
      changed_.wait(lock, [&] { return closed_ || room() > 0; });
      if (closed_) throw PeerClosed();
      const std::span<std::byte> run = run_at(written_, std::min(room(), bytes.size()));
      std::copy_n(bytes.begin(), run.size(), run.begin());
      written_ += run.size();
      bytes = bytes.subspan(run.size());
    }
  }

  void flush() {
    const std::scoped_lock lock(mutex_);
    publish();
  }

  void read(std::span<std::byte> bytes) {
    std::unique_lock lock(mutex_);
    while (!bytes.empty()) {
      changed_.wait(lock, [&] { return closed_ || read_ < flushed_; });
      if (read_ == flushed_) throw PeerClosed();
      const std::span<std::byte> run = run_at(read_, std::min(flushed_ - read_, bytes.size()));
      std::ranges::copy(run, bytes.begin());
      read_ += run.size();
      bytes = bytes.subspan(run.size());
      changed_.notify_all();
    }
  }

  void close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    changed_.notify_all();
  }

 private:
  [[nodiscard]] std::size_t room() const { return ring_.size() - (written_ - read_); }

  std::span<std::byte> run_at(std::size_t position, std::size_t most) {
    const std::span<std::byte> rest = std::span(ring_).subspan(position % ring_.size());
    return rest.first(std::min(most, rest.size()));
  }

  void publish() {
    flushed_ = written_;
    changed_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::byte> ring_;
  std::size_t read_ = 0;
  std::size_t flushed_ = 0;
  std::size_t written_ = 0;
  bool closed_ = false;
};

class MemoryChannel final : public Channel {
 public:
  MemoryChannel(std::shared_ptr<Pipe> in, std::shared_ptr<Pipe> out)
      : in_(std::move(in)), out_(std::move(out)) {}
  ~MemoryChannel() override {
    in_->close();
    out_->close();
  }

  void send(std::span<const std::byte> bytes) override { out_->write(bytes); }
  void flush() override { out_->flush(); }
  void receive(std::span<std::byte> bytes) override {
    flush();
    in_->read(bytes);
  }

 private:
  std::shared_ptr<Pipe> in_;
  std::shared_ptr<Pipe> out_;
};

}  // namespace

std::pair<std::unique_ptr<Channel>, std::unique_ptr<Channel>> make_channel_pair(
    std::size_t capacity) {
  const auto there = std::make_shared<Pipe>(capacity);
  const auto back = std::make_shared<Pipe>(capacity);
  return {std::make_unique<MemoryChannel>(back, there),
          std::make_unique<MemoryChannel>(there, back)};
}

}  // namespace zkm
