#pragma once

#include <concepts>
#include <coroutine>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <type_traits>
#include <utility>

namespace headoff {

// Work is budgeted in search nodes, never in time, and is counted down.
using Budget = std::int64_t;
constexpr Budget unlimitedBudget = INT64_MAX / 2;

// Work that is done in instalments. `advance` takes what it spends off the budget, and is true once done.
// Where it is cut must not change its result.
template <class Work>
concept Resumable = requires(Work& work, Budget& budget) {
  { work.advance(budget) } -> std::same_as<bool>;
};

// `co_await Spend{nodes}` pays for work that has been done, and pauses if that used up the budget.
struct Spend {
  Budget nodes;

  bool advance(Budget& budget) {
    budget -= std::exchange(nodes, 0);
    return budget > 0;
  }
};

// Makes a `bool(Budget&)` function resumable, for work whose `advance` takes further arguments.
template <class Function>
struct Instalments {
  Function advance;
};
template <class Function>
Instalments<Function> inInstalments(Function advance) {
  return {std::move(advance)};
}

// The answer of work that only has effects.
struct Done {};

template <class Answer>
class Request;

namespace detail {

template <class Work>
constexpr bool isRequest = false;
template <class Answer>
constexpr bool isRequest<Request<Answer>> = true;

// What all requests share, whatever their answer.
class RequestState {
 public:
  template <class Work>
  struct Awaiter {
    RequestState* state;
    Work* work;

    bool await_ready() { return work->advance(*state->budget_); }
    void await_suspend(std::coroutine_handle<> /*request*/) noexcept {
      state->awaited_ = work;
      state->advanceAwaited_ = [](void* awaited, Budget& budget) {
        return static_cast<Work*>(awaited)->advance(budget);
      };
    }
    auto await_resume() {
      if constexpr (isRequest<Work>) return work->takeAnswer();
    }
  };

  template <Resumable Work>
  Awaiter<std::remove_reference_t<Work>> await_transform(Work&& work) noexcept {
    return {this, &work};
  }
  std::suspend_always initial_suspend() noexcept { return {}; }
  std::suspend_always final_suspend() noexcept { return {}; }
  void unhandled_exception() { throw; }

  bool advance(std::coroutine_handle<> request, Budget& budget) {
    if (request.done()) return true;
    if (awaited_ != nullptr && !advanceAwaited_(awaited_, budget)) return false;
    awaited_ = nullptr;
    budget_ = &budget;
    request.resume();
    return request.done();
  }

 private:
  Budget* budget_ = nullptr;
  void* awaited_ = nullptr;
  bool (*advanceAwaited_)(void* awaited, Budget& budget) = nullptr;
};

}  // namespace detail

// Long work that ends with an answer, written as a coroutine. It may `co_await` anything resumable: a search,
// a Spend, or another request, which gives its answer. Nothing runs until its owner advances it.
// A function with nothing to wait for simply returns its answer.
//
// What a request refers to must outlive it, so pass temporaries by value. GCC 12 mishandles braced
// temporaries that own memory, and `?:`, `&&` and `||`, in an expression with co_await: name such values
// first.
template <class Answer = Done>
class [[nodiscard]] Request {
 public:
  struct promise_type : detail::RequestState {
    std::optional<Answer> answer;

    Request get_return_object() { return Request(std::coroutine_handle<promise_type>::from_promise(*this)); }
    void return_value(Answer value) { answer.emplace(std::move(value)); }
  };

  Request(Answer answer) : answer_(std::move(answer)) {}
  template <class Part>
  requires std::same_as<Answer, std::optional<Part>> || std::same_as<Part, std::nullopt_t> Request(Part part)
      : answer_(std::in_place, std::move(part)) {}
  Request(Request&& other) noexcept
      : coroutine_(std::exchange(other.coroutine_, {})), answer_(std::move(other.answer_)) {}
  Request& operator=(Request&& other) = delete;
  ~Request() {
    if (coroutine_) coroutine_.destroy();
  }

  bool advance(Budget& budget) { return !coroutine_ || coroutine_.promise().advance(coroutine_, budget); }

  // Once, after `advance` has returned true.
  Answer takeAnswer() {
    std::optional<Answer>& answer = coroutine_ ? coroutine_.promise().answer : answer_;
    if (!answer) std::abort();
    return std::move(*answer);
  }

  // Does all the work now.
  Answer finish() && {
    Budget budget = unlimitedBudget;
    advance(budget);
    return takeAnswer();
  }

 private:
  explicit Request(std::coroutine_handle<promise_type> coroutine) : coroutine_(coroutine) {}

  std::coroutine_handle<promise_type> coroutine_;
  std::optional<Answer> answer_;
};

}  // namespace headoff
