//! One sort for every short list. Each use of the standard one adds kilobytes to the page.

/// Sorts by a number.
pub trait SortByNumber<T> {
    /// Puts the least first, as `total_cmp` has it. Equals keep their order.
    fn sort_by_number(&mut self, number: impl Fn(&T) -> f64);
}

impl<T> SortByNumber<T> for [T] {
    fn sort_by_number(&mut self, number: impl Fn(&T) -> f64) {
        let mut sources = order_of(self.iter().map(number).zip(0..).collect());
        for place in 0..sources.len() {
            let mut source = sources[place].1;
            // What was there has been swapped away, to where its replacement came from.
            while source < place {
                source = sources[source].1;
            }
            sources[place].1 = source;
            self.swap(place, source);
        }
    }
}

#[inline(never)]
fn order_of(mut numbers: Vec<(f64, usize)>) -> Vec<(f64, usize)> {
    numbers.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    numbers
}

#[cfg(test)]
mod tests {
    use super::SortByNumber;
    use crate::random::Random;

    #[test]
    fn it_sorts_as_the_standard_stable_sort_does() {
        let mut random = Random::new(1, 0);
        for count in 0..60 {
            let mut ours: Vec<_> = (0..count).map(|index| (random.below(9), index)).collect();
            let mut standard = ours.clone();
            ours.sort_by_number(|item| item.0 as f64);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
