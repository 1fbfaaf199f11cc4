#pragma once

#include <memory>
#include <utility>

namespace headoff {

// Owns a polymorphic object and copies it with its owner, so that a whole run can be checkpointed.
template <class Base>
class Cloned {
 public:
  Cloned() = default;
  template <class Derived>
  Cloned(std::unique_ptr<Derived> object) : object_(std::move(object)) {}
  Cloned(const Cloned& other) : object_(other.object_ ? other.object_->clone() : nullptr) {}
  Cloned(Cloned&&) noexcept = default;
  Cloned& operator=(Cloned other) noexcept {
    object_.swap(other.object_);
    return *this;
  }
  ~Cloned() = default;

  explicit operator bool() const { return object_ != nullptr; }
  Base* get() const { return object_.get(); }
  Base* operator->() const { return object_.get(); }
  Base& operator*() const { return *object_; }

 private:
  std::unique_ptr<Base> object_;
};

// `class Patrol : public Cloneable<Patrol, Behaviour>` implements Behaviour::clone by copying.
template <class Derived, class Base>
class Cloneable : public Base {
 public:
  using Base::Base;
  decltype(std::declval<const Base&>().clone()) clone() const override {
    return std::make_unique<Derived>(static_cast<const Derived&>(*this));
  }
};

}  // namespace headoff
