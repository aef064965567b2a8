"""Arithmetic on the numbers below a size: modulo that size, or in finite fields."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import product

Operation = Callable[[int, int], int]


@dataclass(frozen=True)
class Ring:
    size: int
    add: Operation
    multiply: Operation


def prime_powers(number: int) -> dict[int, int]:
    """360 gives {2: 8, 3: 9, 5: 5}."""
    powers: dict[int, int] = {}
    for prime in range(2, number + 1):
        while number % prime == 0:
            powers[prime] = powers.get(prime, 1) * prime
            number //= prime
    return powers


def modulo(size: int) -> Ring:
    return Ring(size, lambda a, b: (a + b) % size, lambda a, b: a * b % size)


@cache
def fields(size: int) -> Ring:
    """One field for each prime power in the size, side by side. A number stands for its remainders."""
    parts = [_field(prime, power) for prime, power in prime_powers(size).items()]
    number_of = {tuple(number % part.size for part in parts): number for number in range(size)}

    def add(a: int, b: int) -> int:
        return number_of[tuple(part.add(a % part.size, b % part.size) for part in parts)]

    def multiply(a: int, b: int) -> int:
        return number_of[tuple(part.multiply(a % part.size, b % part.size) for part in parts)]

    return Ring(size, add, multiply)


def _field(prime: int, size: int) -> Ring:
    """A number's digits in base `prime` are the coefficients of a polynomial in x."""
    if size == prime:
        return modulo(prime)
    places = [prime**digit for digit in range(size.bit_length()) if prime**digit < size]

    def add(a: int, b: int, times: int = 1) -> int:
        return sum((a // place + times * (b // place)) % prime * place for place in places)

    def powers_of_x(overflow: int) -> list[int]:
        powers = [1]
        for _ in range(size - 2):
            carry, rest = divmod(powers[-1] * prime, size)
            powers.append(add(rest, overflow, carry))
        return powers

    # It is a field once the powers of x reach everything but zero.
    tried = (powers_of_x(high * prime + low) for high, low in product(range(size // prime), range(1, prime)))
    powers = next(each for each in tried if len(set(each)) == size - 1)
    log = {power: exponent for exponent, power in enumerate(powers)}
    return Ring(size, add, lambda a, b: powers[(log[a] + log[b]) % (size - 1)] if a and b else 0)
